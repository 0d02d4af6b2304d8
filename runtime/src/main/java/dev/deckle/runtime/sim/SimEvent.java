package dev.deckle.runtime.sim;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Id;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened in a tick. Mechanics, rules and presentation meet only through these. */
public sealed interface SimEvent {
  /** Something that a rule can wait for. Its parts answer to those of {@link Event}. */
  record Happened(
      Class<? extends Event> kind,
      @Nullable Object topic,
      @Nullable Entity subject,
      @Nullable Entity other)
      implements SimEvent {}

  /**
   * A cut replaced an entity. The pieces start loose, in the whole's own space.
   *
   * @param plane in that space; the first piece lies below it and the second above
   */
  record Split(Entity whole, Plane plane, List<Entity> pieces) implements SimEvent {}

  /** An instance of a prefab has appeared. The first entity is its root. */
  record Spawned(Expansion instance, List<Entity> entities) implements SimEvent {}

  /** A component wants something done that only the game can do, such as changing a variable. */
  record Asks(Entity asker, Action action) implements SimEvent {}

  /** The player has been put somewhere else. */
  record PlayerPlaced(Pose pose) implements SimEvent {}

  /** The player has respawned, and whatever steers their look should turn it this way. */
  record PlayerFaces(Quat look) implements SimEvent {}

  /**
   * A loop or runaway spawning was stopped. The culprits are rules or objects, as the designer
   * wrote them.
   */
  record Stopped(String message, List<Id> culprits) implements SimEvent {}

  /** A rule won the level. */
  record Won() implements SimEvent {}
}
