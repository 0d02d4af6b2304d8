package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Thins a cloud of points down to those that are furthest out, so that a hull round them is quick
 * to make and to collide.
 */
final class Extremes {
  /** This many points are used as they are. */
  private static final int FEW = 64;

  private static final List<Vec3> AXES = axes(FEW / 2);

  private Extremes() {}

  static List<Vec3> of(List<Vec3> points) {
    if (points.size() <= FEW) {
      return points;
    }
    double[] flat = new double[3 * points.size()];
    double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
    for (int i = 0; i < points.size(); i++) {
      Vec3 point = points.get(i);
      for (int axis = 0; axis < 3; axis++) {
        flat[3 * i + axis] = point.axis(axis);
        low[axis] = Math.min(low[axis], point.axis(axis));
        high[axis] = Math.max(high[axis], point.axis(axis));
      }
    }
    // Directions are spread over the cloud's own box, so that a long thing is followed as closely
    // as a round one.
    IntToDoubleFunction stretch = axis -> high[axis] > low[axis] ? 1 / (high[axis] - low[axis]) : 0;
    Vec3 scale =
        new Vec3(stretch.applyAsDouble(0), stretch.applyAsDouble(1), stretch.applyAsDouble(2));
    return AXES.stream()
        .flatMapToInt(axis -> ends(flat, axis.times(scale)))
        .distinct()
        .mapToObj(points::get)
        .toList();
  }

  private static IntStream ends(double[] flat, Vec3 way) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    int first = 0;
    int last = 0;
    for (int at = 0; at < flat.length; at += 3) {
      double along = flat[at] * way.x() + flat[at + 1] * way.y() + flat[at + 2] * way.z();
      if (along < least) {
        least = along;
        first = at;
      }
      if (along > most) {
        most = along;
        last = at;
      }
    }
    return IntStream.of(first / 3, last / 3);
  }

  /** The three axes, and more in a spiral over half of a sphere. */
  private static List<Vec3> axes(int count) {
    return Stream.concat(
            Stream.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK),
            IntStream.range(0, count - 3)
                .mapToObj(
                    i -> {
                      double y = (i + 0.5) / (count - 3);
                      double turn = i * Math.PI * (3 - Math.sqrt(5));
                      double radius = Math.sqrt(1 - y * y);
                      return new Vec3(
                          radius * StrictMath.cos(turn), y, radius * StrictMath.sin(turn));
                    }))
        .toList();
  }
}
