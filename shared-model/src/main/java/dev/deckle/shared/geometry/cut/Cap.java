package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import earcut4j.Earcut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Fills outlines with triangles that use every point of them, so that no T-junction is left.
 * Whatever the outlines' shape, each of their edges gets exactly one triangle: what was closed
 * stays closed, and keeps its volume.
 */
final class Cap {
  /** Points this many tolerances from a line are taken to be on it. */
  private static final double STRAIGHT = 2;

  private final Rim rim;
  private final IntArrayList corners = new IntArrayList();

  /**
   * Points that were left out for being in line, as triples: the one before, itself, the one after.
   */
  private final IntArrayList skipped = new IntArrayList();

  /** For each directed edge of the outline in hand, its start's place among the corners. */
  private final LongIntHashMap sides = new LongIntHashMap();

  private Cap(Rim rim) {
    this.rim = rim;
  }

  /** The rim's points, three to a triangle, wound as the outlines are. */
  static int[] fill(Rim rim, List<Outlines.Ring> outlines) {
    Cap cap = new Cap(rim);
    outlines.forEach(cap::fill);
    return cap.corners.toArray();
  }

  private void fill(Outlines.Ring outline) {
    sides.release();
    List<int[]> rings = new ArrayList<>();
    rings.add(straightened(outline.points));
    outline.holes.forEach(hole -> rings.add(straightened(hole.points)));
    Edges unfilled = new Edges();
    for (int[] ring : rings) {
      for (int i = 0; i < ring.length; i++) {
        unfilled.add(ring[i], ring[(i + 1) % ring.length]);
      }
    }
    int first = corners.size();
    if (rings.get(0).length >= 3) {
      triangulate(rings.stream().filter(ring -> ring.length >= 3).toList(), outline.area >= 0);
    }
    for (int i = first; i < corners.size(); i++) {
      unfilled.add(corners.get(after(i)), corners.get(i));
    }
    // Earcut passes over points that come to be in line, and gives up on an outline that crosses
    // itself.
    for (int[] gap : new Loops(unfilled, Loops.ANY_WAY).closed) {
      int[] bent = straightened(gap);
      for (int i = 2; i < bent.length; i++) {
        add(bent[0], bent[i - 1], bent[i]);
      }
    }
    for (int i = skipped.size() - 3; i >= 0; i -= 3) {
      putBack(skipped.get(i), skipped.get(i + 1), skipped.get(i + 2));
    }
    skipped.clear();
  }

  private void triangulate(List<int[]> rings, boolean anticlockwise) {
    IntArrayList points = new IntArrayList();
    int[] holeStarts = new int[rings.size() - 1];
    for (int i = 0; i < rings.size(); i++) {
      points.add(rings.get(i));
      if (i < holeStarts.length) {
        holeStarts[i] = points.size();
      }
    }
    double[] flat = new double[2 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      flat[2 * i] = rim.u(points.get(i));
      flat[2 * i + 1] = rim.v(points.get(i));
    }
    List<Integer> found = Earcut.earcut(flat, holeStarts, 2);
    int second = anticlockwise ? 1 : 2;
    for (int i = 0; i < found.size(); i += 3) {
      add(
          points.get(found.get(i)),
          points.get(found.get(i + second)),
          points.get(found.get(i + 3 - second)));
    }
  }

  /**
   * The loop without its points that are in line. Rounding scatters those, and they would make
   * slivers that face either way.
   */
  private int[] straightened(int[] loop) {
    int[] kept = new int[loop.length];
    int size = 0;
    for (int point : loop) {
      while (size >= 2 && skips(kept[size - 2], kept[size - 1], point)) {
        size--;
      }
      kept[size++] = point;
    }
    int start = 0;
    while (size - start >= 3) {
      if (skips(kept[size - 2], kept[size - 1], kept[start])) {
        size--;
      } else if (skips(kept[size - 1], kept[start], kept[start + 1])) {
        start++;
      } else {
        break;
      }
    }
    return Arrays.copyOfRange(kept, start, size);
  }

  private boolean skips(int before, int point, int after) {
    double span = rim.distance(before, after);
    double slack = STRAIGHT * rim.tolerance;
    boolean inLine =
        Math.abs(rim.turn(before, point, after)) <= slack * span
            && Math.max(rim.distance(before, point), rim.distance(point, after)) <= span + slack
            && before != after;
    if (inLine) {
      skipped.add(before, point);
      skipped.add(after);
    }
    return inLine;
  }

  /** Splits the triangle that has the edge which passed the point over. */
  private void putBack(int before, int point, int after) {
    int side = sides.getOrDefault(side(before, after), -1);
    if (side < 0) {
      add(before, point, after);
      return;
    }
    sides.remove(side(before, after));
    int apex = corners.get(after(after(side)));
    corners.set(after(side), point);
    sides.put(side(before, point), side);
    sides.put(side(point, apex), after(side));
    add(point, after, apex);
  }

  private void add(int a, int b, int c) {
    sides.put(side(a, b), corners.size());
    sides.put(side(b, c), corners.size() + 1);
    sides.put(side(c, a), corners.size() + 2);
    corners.add(a, b);
    corners.add(c);
  }

  private static int after(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  private static long side(int from, int to) {
    return (long) from << 32 | to;
  }
}
