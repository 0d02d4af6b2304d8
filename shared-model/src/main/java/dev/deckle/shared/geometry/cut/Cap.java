package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.deckle.shared.math.Vec3;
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

  /**
   * Earcut goes wrong where a wall thins to nothing, as it does after a cut through a corner. It is
   * then tried again with the walls grown by these many tolerances, which only it sees.
   */
  private static final List<Integer> SWELLINGS = List.of(4, 16, 64, 256);

  private final Rim rim;
  private final double swelling;
  private final int sense;
  private final IntArrayList corners = new IntArrayList();

  /**
   * Points that were left out for being in line, as triples: the one before, itself, the one after.
   */
  private final IntArrayList skipped = new IntArrayList();

  /** For each directed edge, its start's place among the corners. */
  private final LongIntHashMap sides;

  private Cap(Rim rim, Outlines.Ring outline, int swelling) {
    this.rim = rim;
    this.swelling = swelling * rim.tolerance;
    sense = outline.area >= 0 ? 1 : -1;
    sides =
        new LongIntHashMap(
            3
                * (outline.points.length
                    + outline.holes.stream().mapToInt(hole -> hole.points.length).sum()));
    fill(outline);
  }

  /** The rim's points, three to a triangle, wound as the outlines are. */
  static int[] fill(Rim rim, List<Outlines.Ring> outlines) {
    IntArrayList all = new IntArrayList();
    for (Outlines.Ring outline : outlines) {
      double harmless = STRAIGHT * rim.tolerance * Math.sqrt(Math.abs(outline.area));
      Cap best = new Cap(rim, outline, 0);
      for (int i = 0; i < SWELLINGS.size() && best.areaFacingInwards() > harmless; i++) {
        Cap next = new Cap(rim, outline, SWELLINGS.get(i));
        best = next.areaFacingInwards() < best.areaFacingInwards() ? next : best;
      }
      all.add(best.corners.buffer, 0, best.corners.size());
    }
    return all.toArray();
  }

  private double areaFacingInwards() {
    double area = 0;
    for (int i = 0; i < corners.size(); i += 3) {
      area +=
          Math.max(
              0, -sense * rim.turn(corners.get(i), corners.get(i + 1), corners.get(i + 2)) / 2);
    }
    return area;
  }

  private void fill(Outlines.Ring outline) {
    List<int[]> rings = new ArrayList<>();
    rings.add(straightened(outline.points));
    outline.holes.forEach(hole -> rings.add(straightened(hole.points)));
    Edges unfilled = new Edges();
    for (int[] ring : rings) {
      for (int i = 0; i < ring.length; i++) {
        unfilled.add(ring[i], ring[(i + 1) % ring.length]);
      }
    }

    if (rings.get(0).length >= 3) {
      triangulate(rings.stream().filter(ring -> ring.length >= 3).toList());
    }
    for (int i = 0; i < corners.size(); i++) {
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
  }

  private void triangulate(List<int[]> rings) {
    IntArrayList points = new IntArrayList();
    DoubleArrayList flat = new DoubleArrayList();
    int[] starts = new int[rings.size()];
    for (int i = 0; i < starts.length; i++) {
      int[] ring = rings.get(i);
      starts[i] = points.size();
      points.add(ring);
      for (int k = 0; k < ring.length; k++) {
        Vec3 shift =
            swelling == 0
                ? Vec3.ZERO
                : outwards(ring[(k + ring.length - 1) % ring.length], ring[k])
                    .plus(outwards(ring[k], ring[(k + 1) % ring.length]))
                    .unit()
                    .times(swelling);
        flat.add(rim.u(ring[k]) + shift.x(), rim.v(ring[k]) + shift.y());
      }
    }
    List<Integer> found =
        Earcut.earcut(flat.toArray(), Arrays.copyOfRange(starts, 1, starts.length), 2);
    int second = sense > 0 ? 1 : 2;
    for (int i = 0; i < found.size(); i += 3) {
      add(
          points.get(found.get(i)),
          points.get(found.get(i + second)),
          points.get(found.get(i + 3 - second)));
    }
  }

  private Vec3 outwards(int from, int to) {
    return new Vec3(rim.v(to) - rim.v(from), rim.u(from) - rim.u(to), 0).unit().times(sense);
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
    double slack = Math.max(STRAIGHT * rim.tolerance, swelling / 2);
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
