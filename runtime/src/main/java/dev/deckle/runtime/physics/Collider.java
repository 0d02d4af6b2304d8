package dev.deckle.runtime.physics;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** What a body collides by, in its object's own space and at its final size. */
public sealed interface Collider {
  /** The centre of mass. */
  Vec3 centre();

  /** At least one convex part. */
  record Hulls(List<Convex> parts) implements Collider {
    @Override
    public Vec3 centre() {
      return Convex.centroid(parts);
    }
  }

  /** A true sphere. */
  record Ball(Vec3 centre, double radius) implements Collider {}

  /** An upright capsule. */
  record Capsule(Vec3 centre, double radius, double height) implements Collider {}
}
