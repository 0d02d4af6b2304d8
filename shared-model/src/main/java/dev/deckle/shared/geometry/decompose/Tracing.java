package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.deckle.shared.geometry.cut.Shell;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns a closed shell into a wireframe, leaving out the edges between triangles that lie in one
 * plane.
 */
final class Tracing {
  private final Shell shell;
  private final int[] corners;
  private final double tolerance;

  /** For each corner, the one whose edge runs back along its own. */
  private final int[] opposite;

  private final int[] faceOf;
  private final DoubleArrayList faces = new DoubleArrayList();

  private Tracing(Shell shell, double tolerance) {
    this.shell = shell;
    this.tolerance = tolerance;
    corners = shell.corners();
    opposite = new int[corners.length];
    faceOf = new int[corners.length / 3];
    Arrays.fill(opposite, -1);
    Arrays.fill(faceOf, -1);
  }

  /** It is moved so that {@code origin} is at zero. */
  static Wireframe of(Shell shell, Vec3 origin, double tolerance) {
    Tracing tracing = new Tracing(shell, tolerance);
    tracing.pair();
    double[] areas = shell.triangles().mapToDouble(Triangle::area).toArray();
    // Large triangles go first, since a sliver's plane is mostly rounding.
    for (int triangle :
        IndirectSort.mergesort(
            0, areas.length, (one, other) -> Double.compare(areas[other], areas[one]))) {
      if (tracing.faceOf[triangle] < 0) {
        tracing.spread(triangle, origin);
      }
    }
    return tracing.frame(origin);
  }

  private void pair() {
    LongIntHashMap waiting = new LongIntHashMap();
    int[] before = new int[corners.length];
    for (int corner = 0; corner < corners.length; corner++) {
      long key = (long) corners[corner] << 32 | corners[next(corner)];
      int other = waiting.getOrDefault(Long.rotateLeft(key, 32), -1);
      if (other < 0) {
        before[corner] = waiting.getOrDefault(key, -1);
        waiting.put(key, corner);
      } else {
        waiting.put(Long.rotateLeft(key, 32), before[other]);
        opposite[corner] = other;
        opposite[other] = corner;
      }
    }
  }

  private void spread(int first, Vec3 origin) {
    Plane plane = new Plane(shell.triangle(first).a(), shell.triangle(first).normal());
    faceOf[first] = faces.size() / 4;
    faces.add(Wireframe.numbersOf(new Plane(plane.point().minus(origin), plane.normal())));
    IntArrayList open = IntArrayList.from(first);
    while (!open.isEmpty() && !plane.normal().equals(Vec3.ZERO)) {
      int triangle = open.removeLast();
      for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        int across = opposite[corner];
        if (across >= 0
            && faceOf[across / 3] < 0
            && Math.abs(plane.height(shell.points().get(corners[next(next(across))])))
                <= tolerance / 2
            && shell.triangle(across / 3).normal().dot(plane.normal()) >= 0) {
          faceOf[across / 3] = faceOf[first];
          open.add(across / 3);
        }
      }
    }
  }

  private Wireframe frame(Vec3 origin) {
    IntArrayList edges = new IntArrayList();
    List<Vec3> points = new ArrayList<>();
    int[] numbers = new int[shell.points().size()];
    for (int corner = 0; corner < corners.length; corner++) {
      if (opposite[corner] > corner && faceOf[corner / 3] != faceOf[opposite[corner] / 3]) {
        for (int point : new int[] {corners[corner], corners[next(corner)]}) {
          if (numbers[point] == 0) {
            points.add(shell.points().get(point).minus(origin));
            numbers[point] = points.size();
          }
          edges.add(numbers[point] - 1);
        }
        edges.add(faceOf[corner / 3], faceOf[opposite[corner] / 3]);
      }
    }
    return new Wireframe(Points.packed(points), edges.toArray(), faces.toArray(), tolerance);
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }
}
