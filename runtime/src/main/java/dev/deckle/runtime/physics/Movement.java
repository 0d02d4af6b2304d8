package dev.deckle.runtime.physics;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/**
 * How a body is moving, in the world.
 *
 * @param velocity of the point, in metres a second
 * @param spin in radians a second, about its own direction
 */
public record Movement(Vec3 point, Vec3 velocity, Vec3 spin) {
  public static final Movement NONE = new Movement(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

  /** What takes one pose to another that is near it, in some seconds. */
  public static Movement between(Pose from, Pose to, double seconds) {
    Quat turn = to.rotation().times(from.rotation().inverse());
    return new Movement(
        to.position(),
        to.position().minus(from.position()).times(1 / seconds),
        new Vec3(turn.x(), turn.y(), turn.z()).times(Math.copySign(2, turn.w()) / seconds));
  }

  public Vec3 velocityAt(Vec3 other) {
    return velocity.plus(spin.cross(other.minus(point)));
  }

  public Movement plus(Vec3 added) {
    return new Movement(point, velocity.plus(added), spin);
  }
}
