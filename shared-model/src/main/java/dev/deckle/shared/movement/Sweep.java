package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/** Moves the character's capsule through the world, and says what it would meet first. */
@FunctionalInterface
public interface Sweep {
  /** The gap that the character keeps to everything. The capsule floats this far above its base. */
  double SKIN = 0.01;

  /**
   * What was met.
   *
   * @param share how much of the motion was free, from 0 to 1
   * @param normal the unit direction out of what was met
   */
  record Hit(double share, Vec3 normal) {}

  /** Leaves out surfaces that the motion leads away from. */
  Optional<Hit> cast(Vec3 base, double height, Vec3 motion);

  /** The world upside down, for a character whose gravity points up. */
  default Sweep mirrored() {
    return (feet, height, motion) ->
        cast(mirror(feet).minus(Vec3.UP.times(height + 2 * SKIN)), height, mirror(motion))
            .map(hit -> new Hit(hit.share, mirror(hit.normal)));
  }

  /** For a side-on level, where nothing may turn the character along Z. */
  default Sweep flattened() {
    return (base, height, motion) ->
        cast(base, height, motion).map(hit -> new Hit(hit.share, hit.normal.withAxis(2, 0).unit()));
  }

  static Vec3 mirror(Vec3 vector) {
    return vector.withAxis(1, -vector.y());
  }
}
