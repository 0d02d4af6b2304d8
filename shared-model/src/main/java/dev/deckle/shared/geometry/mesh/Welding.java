package dev.deckle.shared.geometry.mesh;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives one number to positions that are the same but for rounding, whatever their UVs or normals.
 */
public final class Welding {
  /** Positions closer than this share of the bounding box's diagonal are one point. */
  private static final double SHARE = 1e-6;

  /** Cells are this many tolerances wide, so that most look-ups touch only one. */
  private static final int CELL_WIDTH = 64;

  /**
   * The latest point in each cell. Cells that share a key share a list, which only makes it longer.
   */
  private final LongIntHashMap cells = new LongIntHashMap();

  /** For each point, the one that was the latest in its cell before it. */
  private final IntArrayList earlier = new IntArrayList();

  private final List<Vec3> points = new ArrayList<>();
  private final double tolerance;

  public Welding(Bounds bounds) {
    tolerance = Math.max(SHARE * bounds.diagonal(), 1e-12);
  }

  public double tolerance() {
    return tolerance;
  }

  public Vec3 point(int id) {
    return points.get(id);
  }

  public int size() {
    return points.size();
  }

  /** The point's number for each vertex of a section. */
  public int[] ids(Section section) {
    return IntStream.range(0, section.vertexCount())
        .map(vertex -> id(section.position(vertex)))
        .toArray();
  }

  /** The earliest point within the tolerance, so that one position always gets one number. */
  public int id(Vec3 position) {
    int earliest = points.size();
    for (long x = cell(position.x() - tolerance); x <= cell(position.x() + tolerance); x++) {
      for (long y = cell(position.y() - tolerance); y <= cell(position.y() + tolerance); y++) {
        for (long z = cell(position.z() - tolerance); z <= cell(position.z() + tolerance); z++) {
          for (int id = cells.getOrDefault(key(x, y, z), -1); id >= 0; id = earlier.get(id)) {
            if (id < earliest && points.get(id).distance(position) <= tolerance) {
              earliest = id;
            }
          }
        }
      }
    }
    if (earliest < points.size()) {
      return earliest;
    }
    long key = key(cell(position.x()), cell(position.y()), cell(position.z()));
    earlier.add(cells.getOrDefault(key, -1));
    cells.put(key, points.size());
    points.add(position);
    return points.size() - 1;
  }

  private long cell(double coordinate) {
    // Kept well inside a long's range, so that counting through cells ends.
    return (long) Numbers.clamp(Math.rint(coordinate / (tolerance * CELL_WIDTH)), -1e18, 1e18);
  }

  private static long key(long x, long y, long z) {
    return (x << 42) + (y << 21) + z;
  }
}
