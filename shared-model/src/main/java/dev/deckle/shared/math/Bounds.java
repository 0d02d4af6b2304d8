package dev.deckle.shared.math;

import java.util.List;
import java.util.stream.IntStream;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
  /** Holds nothing; adding a point gives just that point. */
  public static final Bounds EMPTY =
      new Bounds(
          Vec3.ONE.times(Double.POSITIVE_INFINITY), Vec3.ONE.times(Double.NEGATIVE_INFINITY));

  public static Bounds around(Iterable<Vec3> points) {
    Bounds bounds = EMPTY;
    for (Vec3 point : points) {
      bounds = bounds.with(point);
    }
    return bounds;
  }

  public static Bounds centred(Vec3 size) {
    return around(List.of(size.times(-0.5), size.times(0.5)));
  }

  public Bounds with(Vec3 point) {
    return new Bounds(
        new Vec3(
            Math.min(min.x(), point.x()),
            Math.min(min.y(), point.y()),
            Math.min(min.z(), point.z())),
        new Vec3(
            Math.max(max.x(), point.x()),
            Math.max(max.y(), point.y()),
            Math.max(max.z(), point.z())));
  }

  public Bounds grown(double margin) {
    return new Bounds(min.minus(Vec3.ONE.times(margin)), max.plus(Vec3.ONE.times(margin)));
  }

  public boolean isEmpty() {
    return min.x() > max.x();
  }

  public Vec3 size() {
    return isEmpty() ? Vec3.ZERO : max.minus(min);
  }

  public Vec3 centre() {
    return isEmpty() ? Vec3.ZERO : min.towards(max, 0.5);
  }

  public double diagonal() {
    return size().length();
  }

  /** Its nearest point to another, which is that point if it is inside. */
  public Vec3 nearest(Vec3 point) {
    return new Vec3(
        Numbers.clamp(point.x(), min.x(), max.x()),
        Numbers.clamp(point.y(), min.y(), max.y()),
        Numbers.clamp(point.z(), min.z(), max.z()));
  }

  /** How near a straight stretch comes to it. */
  public double distance(Vec3 from, Vec3 to) {
    // The distance along a line has one low point, so a third can be ruled out each time.
    double low = 0;
    double high = 1;
    for (int i = 0; i < 24; i++) {
      double third = (high - low) / 3;
      if (distance(from.towards(to, low + third)) < distance(from.towards(to, high - third))) {
        high -= third;
      } else {
        low += third;
      }
    }
    return distance(from.towards(to, low));
  }

  public double distance(Vec3 point) {
    return nearest(point).distance(point);
  }

  public boolean contains(Vec3 point) {
    return with(point).equals(this);
  }

  public boolean meets(Bounds other) {
    return min.x() <= other.max.x()
        && min.y() <= other.max.y()
        && min.z() <= other.max.z()
        && other.min.x() <= max.x()
        && other.min.y() <= max.y()
        && other.min.z() <= max.z();
  }

  /** Bit 0 of a corner's index chooses the high X, bit 1 the high Y and bit 2 the high Z. */
  public List<Vec3> corners() {
    return IntStream.range(0, 8)
        .mapToObj(
            i ->
                new Vec3(
                    (i & 1) == 0 ? min.x() : max.x(),
                    (i & 2) == 0 ? min.y() : max.y(),
                    (i & 4) == 0 ? min.z() : max.z()))
        .toList();
  }

  public boolean isHitBy(Ray ray) {
    double enter = 0;
    double leave = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      double toMin = (min.axis(axis) - ray.origin().axis(axis)) / ray.direction().axis(axis);
      double toMax = (max.axis(axis) - ray.origin().axis(axis)) / ray.direction().axis(axis);
      // NaN is a ray that runs along a face, which that axis does not limit.
      if (!Double.isNaN(toMin) && !Double.isNaN(toMax)) {
        enter = Math.max(enter, Math.min(toMin, toMax));
        leave = Math.min(leave, Math.max(toMin, toMax));
      }
    }
    return enter <= leave + 1e-9;
  }

  /** How far along a ray that starts inside it the ray leaves it. */
  public double exitOf(Ray ray) {
    return IntStream.range(0, 3)
        .filter(axis -> ray.direction().axis(axis) != 0)
        .mapToDouble(
            axis ->
                ((ray.direction().axis(axis) > 0 ? max : min).axis(axis) - ray.origin().axis(axis))
                    / ray.direction().axis(axis))
        .min()
        .orElse(0);
  }
}
