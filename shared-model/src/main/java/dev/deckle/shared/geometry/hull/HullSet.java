package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import java.util.List;

@Doc("The convex parts that a model collides by.")
public record HullSet(
    Id id,
    @Doc("Shown where a body chooses its hull set.") String name,
    @Doc("The parts.") @Hidden List<Hull> hulls)
    implements Named {
  public HullSet {
    hulls = List.copyOf(hulls);
  }

  public HullSet() {
    this(Id.random(), "Hulls", List.of());
  }
}
