package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Vec3;
import earcut4j.Earcut;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Cuts flat or nearly flat polygons into triangles, concave ones included. */
public final class Polygons {
  private Polygons() {}

  /** Points out of the polygon's front, and is as long as twice its area. */
  public static Vec3 areaNormal(List<Vec3> corners) {
    Vec3 sum = Vec3.ZERO;
    for (int i = 2; i < corners.size(); i++) {
      sum =
          sum.plus(
              corners.get(i - 1).minus(corners.get(0)).cross(corners.get(i).minus(corners.get(0))));
    }
    return sum;
  }

  /**
   * Indices into the corners, three to a triangle, wound as the polygon is. Every corner is used.
   */
  public static int[] triangulate(List<Vec3> corners) {
    Vec3 normal = areaNormal(corners).unit();
    int count = corners.size();
    boolean convex =
        IntStream.range(0, count)
            .allMatch(
                i ->
                    new Triangle(
                                corners.get(i),
                                corners.get((i + 1) % count),
                                corners.get((i + 2) % count))
                            .normal()
                            .dot(normal)
                        >= 0);
    if (convex) {
      return IntStream.range(2, count).flatMap(i -> IntStream.of(0, i - 1, i)).toArray();
    }
    Vec3 across = normal.perpendicular();
    Vec3 along = normal.cross(across);
    List<Integer> triangles =
        new ArrayList<>(
            Earcut.earcut(
                corners.stream()
                    .flatMapToDouble(
                        corner -> DoubleStream.of(corner.dot(across), corner.dot(along)))
                    .toArray()));
    // Earcut skips corners on a straight line. Slivers take them in, so that a closed model stays
    // closed.
    OpenEdges gaps = new OpenEdges();
    IntStream.range(0, count).forEach(i -> gaps.add(i, (i + 1) % count));
    IntStream.range(0, triangles.size())
        .forEach(i -> gaps.add(triangles.get(i % 3 == 2 ? i - 2 : i + 1), triangles.get(i)));
    for (List<Integer> gap : gaps.loops()) {
      for (int i = 2; i < gap.size(); i++) {
        triangles.addAll(List.of(gap.get(0), gap.get(i - 1), gap.get(i)));
      }
    }
    return triangles.stream().mapToInt(Integer::intValue).toArray();
  }
}
