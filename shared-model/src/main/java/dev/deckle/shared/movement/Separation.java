package dev.deckle.shared.movement;

import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/**
 * The shortest way from the hull of some points to a straight stretch, by the
 * Gilbert-Johnson-Keerthi method.
 */
final class Separation {
  private static final int MOST_STEPS = 40;

  private Separation() {}

  /** About zero where they meet. */
  static Vec3 of(List<Vec3> points, Vec3 start, Vec3 stretch) {
    Vec3 nearest = start.minus(points.get(0));
    Triangle face = new Triangle(nearest, nearest, nearest);
    for (int step = 0; step < MOST_STEPS; step++) {
      Vec3 next =
          (stretch.dot(nearest) < 0 ? start.plus(stretch) : start).minus(furthest(points, nearest));
      if (nearest.dot(nearest) - nearest.dot(next) <= 1e-10 * nearest.length()) {
        break;
      }
      Triangle before = face;
      double distance = nearest.length();
      for (Triangle each :
          List.of(
              new Triangle(before.a(), before.b(), next),
              new Triangle(before.b(), before.c(), next),
              new Triangle(before.c(), before.a(), next))) {
        Vec3 found = each.nearest(Vec3.ZERO);
        if (found.length() < nearest.length()) {
          nearest = found;
          face = each;
        }
      }
      if (nearest.length() >= distance) {
        // A point that lies beyond, but brings nothing nearer, closes the shape round the origin.
        return nearest.dot(next) < 0 ? Vec3.ZERO : nearest;
      }
    }
    return nearest;
  }

  private static Vec3 furthest(List<Vec3> points, Vec3 way) {
    Vec3 best = points.get(0);
    for (Vec3 point : points) {
      best = point.dot(way) > best.dot(way) ? point : best;
    }
    return best;
  }
}
