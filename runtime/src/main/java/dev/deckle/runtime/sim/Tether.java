package dev.deckle.runtime.sim;

import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A rope or a spring as it is to be drawn.
 *
 * @param floor the height that its slack lies at, and sags no further than
 */
public record Tether(Joint joint, Fixing near, Fixing far, double length, double floor) {
  public Tether(Joint joint, Fixing near, Fixing far, double length) {
    this(joint, near, far, length, Double.NEGATIVE_INFINITY);
  }

  /**
   * A slack rope rests on what is under its middle. Otherwise a line that lies on the ground would
   * be drawn inside it.
   */
  public Tether resting(World world) {
    Vec3 from = near.at(1);
    Vec3 to = far.at(1);
    if (joint.kind() != Joint.Kind.ROPE || from.distance(to) > length - 0.005) {
      return this;
    }
    Vec3 middle = from.towards(to, 0.5);
    double ground =
        middle.y()
            - Reaching.clearance(world, new Ray(middle, Vec3.UP.negated()), length, world.player());
    return new Tether(
        joint,
        near,
        far,
        length,
        Math.min(ground + joint.thickness() / 2, Math.min(from.y(), to.y())));
  }

  /** A point in an entity's own space, or with none, in the world. */
  public record Fixing(@Nullable Entity entity, Vec3 point) {
    public Vec3 at(double share) {
      return entity == null ? point : entity.poseAt(share).toWorld(point);
    }
  }
}
