package dev.deckle.shared.math;

import java.util.Optional;

/** A half line. Distances along it count in lengths of {@code direction}. */
public record Ray(Vec3 origin, Vec3 direction) {
  public Vec3 at(double distance) {
    return origin.plus(direction.times(distance));
  }

  public Optional<Vec3> meet(Plane plane) {
    double distance = -plane.height(origin) / direction.dot(plane.normal());
    return Double.isFinite(distance) && distance >= 0
        ? Optional.of(at(distance))
        : Optional.empty();
  }

  /** Along no axis and no diagonal, so that it is unlikely to run through a mesh's edge. */
  public static Ray askewFrom(Vec3 origin) {
    return new Ray(origin, new Vec3(0.3719, 0.8147, 0.4453).unit());
  }

  public Ray reversed() {
    return new Ray(origin, direction.negated());
  }
}
