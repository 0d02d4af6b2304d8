package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A flat, convex bit of paint, anticlockwise as it is seen. */
public record Daub(List<Corner> corners) {
  /** The normal is the one that the surface under it is shaded by. */
  public record Corner(Vec3 point, Vec3 normal) {
    Corner towards(Corner other, double share) {
      return new Corner(point.towards(other.point, share), normal.towards(other.normal, share));
    }
  }

  static final Daub NONE = new Daub(List.of());

  boolean isEmpty() {
    return corners.size() < 3;
  }

  /** What there is of it below a plane. */
  Daub below(Plane plane) {
    int above = 0;
    for (Corner corner : corners) {
      above += plane.height(corner.point) > 0 ? 1 : 0;
    }
    if (above == 0 || above == corners.size()) {
      return above == 0 ? this : NONE;
    }
    List<Corner> kept = new ArrayList<>(corners.size() + 1);
    Corner from = corners.get(corners.size() - 1);
    double start = plane.height(from.point);
    for (Corner to : corners) {
      double end = plane.height(to.point);
      if (start * end < 0) {
        kept.add(from.towards(to, start / (start - end)));
      }
      if (end <= 0) {
        kept.add(to);
      }
      from = to;
      start = end;
    }
    return new Daub(kept);
  }

  /** Points out of its front, and is as long as its area. */
  Vec3 span() {
    Vec3 sum = Vec3.ZERO;
    for (int i = 2; i < corners.size(); i++) {
      Vec3 first = corners.get(0).point;
      sum =
          sum.plus(corners.get(i - 1).point.minus(first).cross(corners.get(i).point.minus(first)));
    }
    return sum.times(0.5);
  }

  Vec3 middle() {
    Vec3 sum = Vec3.ZERO;
    for (Corner corner : corners) {
      sum = sum.plus(corner.point);
    }
    return sum.times(1.0 / corners.size());
  }

  public Stream<Triangle> triangles() {
    return IntStream.range(2, corners.size())
        .mapToObj(
            i ->
                new Triangle(corners.get(0).point, corners.get(i - 1).point, corners.get(i).point));
  }
}
