package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Plane;
import dev.deckle.shared.rule.Event;
import java.util.List;

/** Something that happened in a tick. Mechanics, rules and presentation meet only through these. */
public sealed interface SimEvent {
  /** Something that a rule can wait for. It sets off every rule whose event is equal to it. */
  record Happened(Event event) implements SimEvent {}

  /**
   * A cut replaced an entity. The pieces start loose, in the whole's own space.
   *
   * @param plane in that space; the first piece lies below it and the second above
   */
  record Split(Entity whole, Plane plane, List<Entity> pieces) implements SimEvent {}

  /** A rule won the level. */
  record Won() implements SimEvent {}
}
