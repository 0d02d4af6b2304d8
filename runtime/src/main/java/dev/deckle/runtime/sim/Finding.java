package dev.deckle.runtime.sim;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Whether a mechanic's condition holds, and why, in words that are only made for a trace. */
public record Finding(boolean holds, Supplier<String> reason) {
  /** For example: “Lift was not under way”. */
  public static Optional<Finding> ofAny(
      List<Entity> entities, Predicate<Entity> test, String state) {
    Optional<Entity> passed = entities.stream().filter(test).findFirst();
    return Optional.of(
        new Finding(
            passed.isPresent(),
            () ->
                entities.isEmpty()
                    ? "no such object was there to be " + state
                    : passed.orElse(entities.get(0)).source().name()
                        + (passed.isPresent() ? " was " : " was not ")
                        + state));
  }
}
