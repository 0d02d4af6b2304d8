package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;

/** Three corners, anticlockwise when seen from the front. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {
  public Vec3 normal() {
    return b.minus(a).cross(c.minus(a)).unit();
  }

  public double area() {
    return b.minus(a).cross(c.minus(a)).length() / 2;
  }

  /** The signed volume between this and a point. Over a closed surface these add up to its own. */
  public double volumeFrom(Vec3 apex) {
    return a.minus(apex).dot(b.minus(apex).cross(c.minus(apex))) / 6;
  }

  /** How far along the ray it is hit, from either side; infinite for a miss. */
  public double distanceAlong(Ray ray) {
    Vec3 ab = b.minus(a);
    Vec3 ac = c.minus(a);
    Vec3 across = ray.direction().cross(ac);
    double scale = 1 / ab.dot(across);
    Vec3 from = ray.origin().minus(a);
    Vec3 lifted = from.cross(ab);
    double u = from.dot(across) * scale;
    double v = ray.direction().dot(lifted) * scale;
    double distance = ac.dot(lifted) * scale;
    // The slack stops a ray from slipping through the edge between two triangles.
    return u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9 && distance >= 0
        ? distance
        : Double.POSITIVE_INFINITY;
  }
}
