package dev.deckle.runtime.physics;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.piece.Balance;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.LandChunk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a body collides by, in its object's own space and at its final size. */
public sealed interface Collider {
  /** The centre of mass. */
  Vec3 centre();

  /** At the centre of mass, and turned to the axes of its inertia. */
  default Pose frame() {
    return Pose.ORIGIN.movedBy(centre());
  }

  /** At least one convex part. With no balance, the mass is taken to fill them. */
  record Hulls(List<Convex> parts, @Nullable Balance balance) implements Collider {
    @Override
    public Vec3 centre() {
      return balance == null ? Convex.centroid(parts) : balance.frame().position();
    }

    @Override
    public Pose frame() {
      return balance == null ? Collider.super.frame() : balance.frame();
    }
  }

  /** A chunk of endless land, from its middle. Only a fixed body can have one. */
  record Ground(LandChunk chunk) implements Collider {
    @Override
    public Vec3 centre() {
      return Vec3.ZERO;
    }
  }

  /** A true sphere. */
  record Ball(Vec3 centre, double radius) implements Collider {}

  /** An upright capsule. */
  record Capsule(Vec3 centre, double radius, double height) implements Collider {}
}
