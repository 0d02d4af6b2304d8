package dev.deckle.shared.movement;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers sweeps from convex solids that stand still, as the game's physics would. */
public record HullSweep(List<Obstacle> obstacles, double radius) implements Sweep {
  private static final double TOUCHING = 1e-5;
  private static final int MOST_STEPS = 32;

  /** The hull of some points in the world, grown by a margin. A ball is one point. */
  public record Obstacle(List<Vec3> points, double margin, Bounds box) {
    public Obstacle(List<Vec3> points, double margin) {
      this(points, margin, Bounds.around(points).grown(margin));
    }
  }

  @Override
  public Optional<Hit> cast(Vec3 base, double height, Vec3 motion) {
    Vec3 low = base.plus(Vec3.UP.times(SKIN + radius));
    Vec3 axis = Vec3.UP.times(Math.max(0, height - 2 * radius));
    Bounds swept =
        new Bounds(low, low.plus(axis))
            .with(low.plus(motion))
            .with(low.plus(axis).plus(motion))
            .grown(radius);
    Hit first = null;
    for (Obstacle obstacle : obstacles) {
      Hit hit =
          motion.length() >= 1e-6 && obstacle.box.meets(swept)
              ? cast(obstacle, low, axis, motion)
              : null;
      first = hit != null && (first == null || hit.share() < first.share()) ? hit : first;
    }
    return Optional.ofNullable(first);
  }

  /** Steps up to the plane that parts the two, again and again. */
  private @Nullable Hit cast(Obstacle obstacle, Vec3 low, Vec3 axis, Vec3 motion) {
    double share = 0;
    for (int step = 0; share <= 1; step++) {
      Vec3 apart = Separation.of(obstacle.points, low.plus(motion.times(share)), axis);
      Vec3 normal = apart.unit();
      if (normal.dot(motion.unit()) >= -1e-3) {
        return null;
      }
      double gap = apart.length() - radius - obstacle.margin;
      if (gap < TOUCHING || step == MOST_STEPS) {
        return new Hit(share, normal);
      }
      share += gap / -normal.dot(motion);
    }
    return null;
  }
}
