package dev.deckle.shared.math;

/** A plane through a point. The normal is made a unit vector, and points to the side "above". */
public record Plane(Vec3 point, Vec3 normal) {
  public Plane {
    normal = normal.unit();
  }

  public double height(Vec3 of) {
    return of.minus(point).dot(normal);
  }

  public Plane flipped() {
    return new Plane(point, normal.negated());
  }
}
