package dev.deckle.runtime.sim;

import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/** A rope or a spring as it is to be drawn. */
public record Tether(Joint joint, Fixing near, Fixing far, double length) {
  /** A point in an entity's own space, or with none, in the world. */
  public record Fixing(@Nullable Entity entity, Vec3 point) {
    public Vec3 at(double share) {
      return entity == null ? point : entity.poseAt(share).toWorld(point);
    }
  }
}
