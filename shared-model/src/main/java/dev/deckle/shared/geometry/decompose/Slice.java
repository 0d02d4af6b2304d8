package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what lies below a plane. Points in the plane count as above it, so a face in the plane
 * gives way to the cap.
 */
final class Slice {
  private final Wireframe whole;
  private final Plane plane;
  private final double[] heights;

  /** For each of the whole's points, one more than its new number. */
  private final int[] numbers;

  /**
   * For each face, one more than the last place where its outline leaves the kept side, and then
   * the last where it comes back.
   */
  private final int[] crossings;

  /** Two numbers a crossing: its point, and the crossing before it. */
  private int[] earlier = new int[0];

  private double[] points = new double[0];
  private int[] edges = new int[0];
  private int pointCount;
  private int edgeEnd;
  private int crossingCount;

  Slice(Wireframe whole, Plane plane) {
    this.whole = whole;
    this.plane = plane;
    heights = new double[whole.pointCount()];
    numbers = new int[heights.length];
    crossings = new int[whole.faces.length / 2];
  }

  @Nullable Wireframe run() {
    boolean anyAbove = measure();
    if (pointCount == 0 || !anyAbove) {
      return pointCount == 0 ? null : whole;
    }
    allocate();
    for (int at = 0; at < whole.edges.length; at += 4) {
      keep(whole.edges[at], whole.edges[at + 1], whole.edges[at + 2], whole.edges[at + 3]);
    }
    for (int face = 0; 2 * face < crossings.length; face++) {
      if (crossings[2 * face] > 0 && crossings[2 * face + 1] > 0) {
        close(face);
      }
    }
    return whole.withUsedFaces(
        Arrays.copyOf(points, 3 * pointCount), Arrays.copyOf(edges, edgeEnd), plane);
  }

  private boolean measure() {
    double[] face = Wireframe.numbersOf(plane);
    double[] from = whole.points;
    boolean anyAbove = false;
    for (int point = 0; point < heights.length; point++) {
      heights[point] =
          from[3 * point] * face[0]
              + from[3 * point + 1] * face[1]
              + from[3 * point + 2] * face[2]
              - face[3];
      anyAbove |= heights[point] > whole.tolerance;
      numbers[point] = isKept(point) ? ++pointCount : 0;
    }
    return anyAbove;
  }

  private void allocate() {
    int inside = 0;
    int crossing = 0;
    for (int at = 0; at < whole.edges.length; at += 4) {
      int ends =
          (numbers[whole.edges[at]] > 0 ? 1 : 0) + (numbers[whole.edges[at + 1]] > 0 ? 1 : 0);
      inside += ends >> 1;
      crossing += ends & 1;
    }
    points = new double[3 * (pointCount + crossing)];
    edges = new int[4 * (inside + 2 * crossing)];
    earlier = new int[4 * crossing + 2];
    for (int point = 0; point < numbers.length; point++) {
      if (numbers[point] > 0) {
        place(numbers[point] - 1, point, point, 0);
      }
    }
  }

  private void keep(int from, int to, int left, int right) {
    if (isKept(from) && isKept(to)) {
      add(numbers[from] - 1, numbers[to] - 1, left, right);
    } else if (isKept(from)) {
      leave(from, to, left, right);
    } else if (isKept(to)) {
      leave(to, from, right, left);
    }
  }

  private void leave(int from, int to, int left, int right) {
    int point = numbers[to] - 1;
    if (point < 0) {
      point = pointCount++;
      boolean inPlane = heights[to] <= whole.tolerance;
      place(point, from, to, inPlane ? 1 : heights[from] / (heights[from] - heights[to]));
      numbers[to] = inPlane ? point + 1 : 0;
    }
    add(numbers[from] - 1, point, left, right);
    note(2 * left, point);
    note(2 * right + 1, point);
  }

  /**
   * Joins each place where a face's outline leaves to the one where it comes back, in their order
   * along the plane.
   */
  private void close(int face) {
    int cap = crossings.length / 2;
    int leaves = crossings[2 * face];
    int returns = crossings[2 * face + 1];
    if (earlier[2 * leaves + 1] == 0) {
      add(earlier[2 * leaves], earlier[2 * returns], face, cap);
      return;
    }
    Vec3 way = plane.normal().cross(whole.normal(face));
    int[] starts = inOrder(leaves, way);
    int[] ends = inOrder(returns, way);
    for (int i = 0; i < Math.min(starts.length, ends.length); i++) {
      add(starts[i], ends[i], face, cap);
    }
  }

  private int[] inOrder(int last, Vec3 way) {
    IntArrayList found = new IntArrayList();
    for (int crossing = last; crossing > 0; crossing = earlier[2 * crossing + 1]) {
      found.add(earlier[2 * crossing]);
    }
    return IndirectSort.mergesort(
        found.toArray(), (one, other) -> Double.compare(along(one, way), along(other, way)));
  }

  private double along(int point, Vec3 way) {
    return points[3 * point] * way.x()
        + points[3 * point + 1] * way.y()
        + points[3 * point + 2] * way.z();
  }

  private boolean isKept(int point) {
    return heights[point] < -whole.tolerance;
  }

  private void note(int list, int point) {
    earlier[2 * ++crossingCount] = point;
    earlier[2 * crossingCount + 1] = crossings[list];
    crossings[list] = crossingCount;
  }

  private void place(int point, int from, int to, double share) {
    for (int axis = 0; axis < 3; axis++) {
      double start = whole.points[3 * from + axis];
      points[3 * point + axis] = start + share * (whole.points[3 * to + axis] - start);
    }
  }

  private void add(int from, int to, int left, int right) {
    if (from != to) {
      edges[edgeEnd++] = from;
      edges[edgeEnd++] = to;
      edges[edgeEnd++] = left;
      edges[edgeEnd++] = right;
    }
  }
}
