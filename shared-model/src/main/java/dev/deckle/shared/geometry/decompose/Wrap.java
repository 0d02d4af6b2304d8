package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The convex hull of some points, by Quickhull. A search makes thousands, so the data is flat, and
 * points are rounded to a grid on which every test is exact and nothing can fail.
 */
final class Wrap {
  /** With this many cells a side, a determinant fits in a long. */
  private static final int CELLS = 1 << 20;

  /** In cells. A point that is no further out than this is only rounding. */
  private static final double ROUNDING = 3;

  /**
   * Favours points far from the middle by some cells, so that an edge's end is taken before its
   * middle.
   */
  private static final double OUTWARDS = 100.0 / CELLS / CELLS;

  private final double[] points;
  private final int[] grid;
  private final double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
  private final double scale;
  private final double slack;

  /**
   * For a point outside, the next that waits at the same face; and for one on the horizon, the face
   * that starts there.
   */
  private final int[] links;

  /**
   * Eight numbers a face: its corners, the faces across its edges, its first waiting point, and
   * whether it is gone.
   */
  private int[] faces = new int[8 * 64];

  /** Four numbers a face. */
  private long[] planes = new long[4 * 64];

  private double[] lengths = new double[64];
  private int made;

  /**
   * Points that stand out by less than {@code slack} may be left outside. It must be given at least
   * one.
   */
  Wrap(double[] points, double slack) {
    this.points = points;
    double size = Double.MIN_NORMAL * CELLS;
    for (int axis = 0; axis < 3; axis++) {
      double least = Double.MAX_VALUE;
      double most = -Double.MAX_VALUE;
      for (int i = axis; i < points.length; i += 3) {
        least = points[i] < least ? points[i] : least;
        most = points[i] > most ? points[i] : most;
      }
      low[axis] = least;
      size = Math.max(size, most - least);
    }
    scale = CELLS / size;
    this.slack = Math.max(ROUNDING, slack * scale);
    grid = new int[points.length];
    for (int i = 0; i < points.length; i += 3) {
      grid[i] = (int) ((points[i] - low[0]) * scale + 0.5);
      grid[i + 1] = (int) ((points[i + 1] - low[1]) * scale + 0.5);
      grid[i + 2] = (int) ((points[i + 2] - low[2]) * scale + 0.5);
    }
    links = new int[points.length / 3];
    if (start()) {
      IntArrayList seen = new IntArrayList(16);
      for (int face = 0; face < made; face++) {
        if (isLive(face) && faces[8 * face + 6] >= 0) {
          grow(face, seen);
        }
      }
    }
  }

  double volume() {
    double volume = 0;
    for (int face = 0; face < made; face++) {
      if (isLive(face)) {
        volume -= height(face, faces[0]);
      }
    }
    return volume / 6 / scale / scale / scale;
  }

  double area() {
    double area = 0;
    for (int face = 0; face < made; face++) {
      area += isLive(face) ? lengths[face] : 0;
    }
    return area / 2 / scale / scale;
  }

  /** Whether a point is no further than {@code reach} beyond any face. */
  boolean holds(Vec3 point, double reach) {
    double x = (point.x() - low[0]) * scale;
    double y = (point.y() - low[1]) * scale;
    double z = (point.z() - low[2]) * scale;
    for (int face = 0; face < made; face++) {
      if (isLive(face)
          && planes[4 * face] * x
                  + planes[4 * face + 1] * y
                  + planes[4 * face + 2] * z
                  - (double) planes[4 * face + 3]
              > reach * scale * lengths[face]) {
        return false;
      }
    }
    return made > 0;
  }

  /** Three numbers each. Where the points are flat, it is all of them. */
  double[] corners() {
    if (made == 0) {
      return points;
    }
    boolean[] used = new boolean[links.length];
    DoubleArrayList corners = new DoubleArrayList();
    for (int i = 0; i < 3 * made; i++) {
      int point = faces[8 * (i / 3) + i % 3];
      if (isLive(i / 3) && !used[point]) {
        used[point] = true;
        corners.add(points, 3 * point, 3);
      }
    }
    return corners.toArray();
  }

  List<Triangle> triangles() {
    return IntStream.range(0, made)
        .filter(this::isLive)
        .mapToObj(
            face ->
                new Triangle(
                    point(faces[8 * face]), point(faces[8 * face + 1]), point(faces[8 * face + 2])))
        .toList();
  }

  private Vec3 point(int point) {
    return new Vec3(points[3 * point], points[3 * point + 1], points[3 * point + 2]);
  }

  private boolean isLive(int face) {
    return faces[8 * face + 7] == 0;
  }

  /** Makes a first tetrahedron, unless the points are flat. */
  private boolean start() {
    int a = furthestFrom(0);
    int b = furthestFrom(a);
    int c = furthestFromLine(a, b);
    add(a, b, c);
    int d = a;
    double best = 0;
    for (int point = 0; point < links.length; point++) {
      double height = Math.abs(height(0, point));
      if (height > ROUNDING * lengths[0] && height / lengths[0] + outwards(point) > best) {
        best = height / lengths[0] + outwards(point);
        d = point;
      }
    }
    boolean over = height(0, d) > 0;
    made = 0;
    if (d == a) {
      return false;
    }
    int second = over ? c : b;
    int third = over ? b : c;
    join(add(a, second, third), 1, 2, 3);
    join(add(second, a, d), 0, 3, 2);
    join(add(third, second, d), 0, 1, 3);
    join(add(a, third, d), 0, 2, 1);
    for (int point = 0; point < links.length; point++) {
      queue(point, 0);
    }
    return true;
  }

  private int furthestFrom(int origin) {
    int furthest = origin;
    long best = 0;
    for (int point = 0; point < links.length; point++) {
      long x = along(origin, point, 0);
      long y = along(origin, point, 1);
      long z = along(origin, point, 2);
      if (x * x + y * y + z * z > best) {
        best = x * x + y * y + z * z;
        furthest = point;
      }
    }
    return furthest;
  }

  private int furthestFromLine(int a, int b) {
    int furthest = a;
    double best = 0;
    for (int point = 0; point < links.length; point++) {
      double x = (double) cross(a, b, point, 1, 2);
      double y = (double) cross(a, b, point, 2, 0);
      double z = (double) cross(a, b, point, 0, 1);
      if (x * x + y * y + z * z > best) {
        best = x * x + y * y + z * z;
        furthest = point;
      }
    }
    return furthest;
  }

  /** Takes in the furthest point that waits at a face. */
  private void grow(int first, IntArrayList seen) {
    int eye = -1;
    double best = 0;
    for (int point = faces[8 * first + 6]; point >= 0; point = links[point]) {
      double height = height(first, point) / lengths[first] + outwards(point);
      if (height > best) {
        best = height;
        eye = point;
      }
    }
    int fresh = made;
    seen.elementsCount = 0;
    seen.add(first);
    faces[8 * first + 7] = 1;
    for (int i = 0; i < seen.size(); i++) {
      int face = seen.buffer[i];
      for (int edge = 0; edge < 3; edge++) {
        int other = faces[8 * face + 3 + edge];
        if (isLive(other) && height(other, eye) > 0) {
          faces[8 * other + 7] = 1;
          seen.add(other);
        } else if (isLive(other)) {
          bridge(faces[8 * face + edge], faces[8 * face + (edge == 2 ? 0 : edge + 1)], eye, other);
        }
      }
    }
    for (int face = fresh; face < made; face++) {
      int next = links[faces[8 * face + 1]];
      faces[8 * face + 4] = next;
      faces[8 * next + 5] = face;
    }
    for (int i = 0; i < seen.size(); i++) {
      for (int point = faces[8 * seen.buffer[i] + 6], next; point >= 0; point = next) {
        next = links[point];
        queue(point, fresh);
      }
    }
  }

  /** Adds the face between an edge of the horizon and the new point. */
  private void bridge(int from, int to, int eye, int across) {
    int face = add(from, to, eye);
    faces[8 * face + 3] = across;
    faces[8 * across + (faces[8 * across] == to ? 3 : faces[8 * across + 1] == to ? 4 : 5)] = face;
    links[from] = face;
  }

  /** Has a point wait at a face that it is outside, from {@code first} on. */
  private void queue(int point, int first) {
    for (int face = first; face < made; face++) {
      if (height(face, point) > slack * lengths[face]) {
        links[point] = faces[8 * face + 6];
        faces[8 * face + 6] = point;
        return;
      }
    }
  }

  private int add(int a, int b, int c) {
    if (made == lengths.length) {
      faces = Arrays.copyOf(faces, 24 * made);
      planes = Arrays.copyOf(planes, 12 * made);
      lengths = Arrays.copyOf(lengths, 3 * made);
    }
    long x = cross(a, b, c, 1, 2);
    long y = cross(a, b, c, 2, 0);
    long z = cross(a, b, c, 0, 1);
    planes[4 * made] = x;
    planes[4 * made + 1] = y;
    planes[4 * made + 2] = z;
    planes[4 * made + 3] = x * grid[3 * a] + y * grid[3 * a + 1] + z * grid[3 * a + 2];
    lengths[made] = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
    faces[8 * made] = a;
    faces[8 * made + 1] = b;
    faces[8 * made + 2] = c;
    faces[8 * made + 6] = -1;
    return made++;
  }

  private void join(int face, int first, int second, int third) {
    faces[8 * face + 3] = first;
    faces[8 * face + 4] = second;
    faces[8 * face + 5] = third;
  }

  /** Its sign is exact. */
  private double height(int face, int point) {
    return (double)
        (planes[4 * face] * grid[3 * point]
            + planes[4 * face + 1] * grid[3 * point + 1]
            + planes[4 * face + 2] * grid[3 * point + 2]
            - planes[4 * face + 3]);
  }

  private double outwards(int point) {
    double x = grid[3 * point] - CELLS / 2.0;
    double y = grid[3 * point + 1] - CELLS / 2.0;
    double z = grid[3 * point + 2] - CELLS / 2.0;
    return OUTWARDS * (x * x + y * y + z * z);
  }

  private long cross(int a, int b, int c, int one, int other) {
    return along(a, b, one) * along(a, c, other) - along(a, b, other) * along(a, c, one);
  }

  private long along(int from, int to, int axis) {
    return (long) grid[3 * to + axis] - grid[3 * from + axis];
  }
}
