package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Room that no hull may enter: all that is within a radius of a straight stretch, or of a point.
 */
public record Clearance(Vec3 from, Vec3 to, double radius) {
  private static final int SEARCH_STEPS = 30;

  /** How deep a hull reaches into it, up to its radius; 0 where it is clear. */
  public double blockedBy(Convex hull) {
    if (Bounds.around(hull.points()).distance(from, to) > 1.01 * radius) {
      return 0;
    }
    // The distance to a convex solid has one low point along a line.
    double low = 0;
    double high = 1;
    for (int step = 0; step < SEARCH_STEPS && !from.equals(to); step++) {
      double third = (high - low) / 3;
      if (gap(hull, from.towards(to, low + third)) <= gap(hull, from.towards(to, high - third))) {
        high -= third;
      } else {
        low += third;
      }
    }
    return Math.max(0, radius - gap(hull, from.towards(to, (low + high) / 2)));
  }

  /** Points that are spread through it, half of them just under its skin. */
  List<Vec3> samples(int count) {
    Random random = new Random(count);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                from.towards(to, random.nextDouble())
                    .plus(
                        new Vec3(
                                random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                            .unit()
                            .times(radius * (i % 2 == 0 ? 0.999 : random.nextDouble()))))
        .toList();
  }

  private static double gap(Convex hull, Vec3 point) {
    // From inside, every face looks away, so the volumes between them and the point add up to the
    // hull's.
    double outside = 0;
    double whole = 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (Triangle face : hull.faces()) {
      double volume = face.volumeFrom(point);
      whole += volume;
      if (volume < 0) {
        outside -= volume;
        nearest = Math.min(nearest, face.nearest(point).distance(point));
      }
    }
    return outside > 1e-12 * whole ? nearest : 0;
  }
}
