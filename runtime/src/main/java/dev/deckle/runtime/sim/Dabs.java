package dev.deckle.runtime.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The glue that is to be drawn. */
public final class Dabs {
  private Supplier<List<Dab>> left = List::of;
  private final List<Dab> aimed = new ArrayList<>();

  /** The blobs that have been left, and then where a tool would leave one now. */
  public List<Dab> all() {
    return Stream.concat(left.get().stream(), aimed.stream()).toList();
  }

  public void drawFrom(Supplier<List<Dab>> source) {
    left = source;
  }

  public void aim(@Nullable Dab dab) {
    aimed.clear();
    if (dab != null) {
      aimed.add(dab);
    }
  }
}
