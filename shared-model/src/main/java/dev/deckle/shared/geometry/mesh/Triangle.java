package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** Three corners, anticlockwise when seen from the front. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {
  public Vec3 normal() {
    return b.minus(a).cross(c.minus(a)).unit();
  }

  public Bounds bounds() {
    return new Bounds(a, a).with(b).with(c);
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

  /** Positive from behind. */
  public double solidAngleFrom(Vec3 point) {
    Vec3 p = a.minus(point);
    Vec3 q = b.minus(point);
    Vec3 r = c.minus(point);
    return 2
        * StrictMath.atan2(
            p.dot(q.cross(r)),
            p.length() * q.length() * r.length()
                + p.dot(q) * r.length()
                + q.dot(r) * p.length()
                + r.dot(p) * q.length());
  }

  /** The point of it that is nearest to another. */
  public Vec3 nearest(Vec3 point) {
    Vec3 normal = b.minus(a).cross(c.minus(a));
    if (isOver(point, normal)) {
      return point.minus(normal.times(point.minus(a).dot(normal) / normal.dot(normal)));
    }
    Vec3 best = nearestOn(a, b, point);
    for (Vec3 other : List.of(nearestOn(b, c, point), nearestOn(c, a, point))) {
      best = other.distance(point) < best.distance(point) ? other : best;
    }
    return best;
  }

  /** Whether the two cross, or come within some distance. */
  public boolean isWithin(double reach, Triangle other) {
    return !liesClearOf(other, reach)
        && !other.liesClearOf(this, reach)
        && (isMetByAnEdgeOf(other, reach) || other.isMetByAnEdgeOf(this, reach));
  }

  /** Whether all of another is on one side of this one's plane. */
  private boolean liesClearOf(Triangle other, double reach) {
    Vec3 normal = normal();
    double p = other.a.minus(a).dot(normal);
    double q = other.b.minus(a).dot(normal);
    double r = other.c.minus(a).dot(normal);
    return Math.min(p, Math.min(q, r)) > reach || Math.max(p, Math.max(q, r)) < -reach;
  }

  private boolean isMetByAnEdgeOf(Triangle other, double reach) {
    return isMetBy(other.a, other.b, reach)
        || isMetBy(other.b, other.c, reach)
        || isMetBy(other.c, other.a, reach);
  }

  /** The edge's end is left to the edge that starts there. */
  private boolean isMetBy(Vec3 from, Vec3 to, double reach) {
    Vec3 normal = b.minus(a).cross(c.minus(a));
    double start = from.minus(a).dot(normal);
    double end = to.minus(a).dot(normal);
    return (start * end < 0 && isOver(from.towards(to, start / (start - end)), normal))
        || nearest(from).distance(from) <= reach
        || passesWithin(from, to, a, b, reach)
        || passesWithin(from, to, b, c, reach)
        || passesWithin(from, to, c, a, reach);
  }

  private boolean isOver(Vec3 point, Vec3 normal) {
    return normal.dot(normal) > 0
        && b.minus(a).cross(point.minus(a)).dot(normal) >= 0
        && c.minus(b).cross(point.minus(b)).dot(normal) >= 0
        && a.minus(c).cross(point.minus(c)).dot(normal) >= 0;
  }

  /** Whether two edges are near somewhere between their ends. */
  private static boolean passesWithin(Vec3 from, Vec3 to, Vec3 start, Vec3 end, double reach) {
    Vec3 across = to.minus(from).cross(end.minus(start));
    double share = start.minus(from).cross(end.minus(start)).dot(across) / across.dot(across);
    if (!(share >= 0 && share <= 1)) {
      return false;
    }
    Vec3 point = from.towards(to, share);
    return nearestOn(start, end, point).distance(point) <= reach;
  }

  private static Vec3 nearestOn(Vec3 from, Vec3 to, Vec3 point) {
    Vec3 way = to.minus(from);
    double square = way.dot(way);
    return square == 0
        ? from
        : from.towards(to, Numbers.clamp(point.minus(from).dot(way) / square, 0, 1));
  }

  /** 1 where a ray leaves a solid by this face, -1 where it enters, and 0 where it misses. */
  public int crossing(Ray ray) {
    return Double.isFinite(distanceAlong(ray))
        ? (int) Math.signum(normal().dot(ray.direction()))
        : 0;
  }
}
