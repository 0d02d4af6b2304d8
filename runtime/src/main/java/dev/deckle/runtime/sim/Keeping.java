package dev.deckle.runtime.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What each part of a running level adds to a save. The Java names in its records are the save's
 * format.
 */
public final class Keeping {
  /** One part, under its name in the save. */
  public record Keeper<T extends Record>(
      String name, Class<T> form, Supplier<T> keep, Consumer<T> restore) {}

  private final List<Keeper<?>> keepers = new ArrayList<>();

  /**
   * Parts are restored in the order in which they were offered, once, in a level that has just
   * started.
   */
  public <T extends Record> void offer(
      String name, Class<T> form, Supplier<T> keep, Consumer<T> restore) {
    keepers.add(new Keeper<>(name, form, keep, restore));
  }

  public List<Keeper<?>> keepers() {
    return List.copyOf(keepers);
  }
}
