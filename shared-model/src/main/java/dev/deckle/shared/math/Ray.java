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
}
