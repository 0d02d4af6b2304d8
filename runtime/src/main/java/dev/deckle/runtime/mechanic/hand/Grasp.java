package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;

/** A hand at work on one thing. */
interface Grasp {
  Entity entity();

  /** Where the hand is on it, in the world. */
  Vec3 point();

  /** Does one tick's work, and says whether it goes on. */
  boolean follow(Arm arm);

  default void end() {}

  /** The hand has jumped. Says whether it keeps its hold. */
  default boolean relocate(Pose change) {
    return false;
  }

  default void follow(SimEvent.Split split) {}
}
