package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/** Moves the character's capsule through the world, and says what it would meet first. */
@FunctionalInterface
public interface Sweep {
  /** The gap that the character keeps to everything. The capsule floats this far above the feet. */
  double SKIN = 0.01;

  /**
   * What was met.
   *
   * @param share how much of the motion was free, from 0 to 1
   * @param normal the unit direction out of what was met
   */
  record Hit(double share, Vec3 normal) {}

  /** Leaves out surfaces that the motion leads away from. */
  Optional<Hit> cast(Vec3 feet, Vec3 motion);
}
