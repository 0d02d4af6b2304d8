package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Gives one number to positions that are the same but for rounding, whatever their UVs or normals.
 */
public final class Welding {
  /** Positions closer than this share of the bounding box's diagonal are one point. */
  private static final double SHARE = 1e-6;

  /** Cells are this many tolerances wide, so that most look-ups touch only one. */
  private static final int CELL_WIDTH = 64;

  private record Cell(long x, long y, long z) {}

  private final Map<Cell, List<Integer>> cells = new HashMap<>();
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

  /** Numbers a position without welding it to any other. */
  public int add(Vec3 position) {
    points.add(position);
    return points.size() - 1;
  }

  private int id(Vec3 position) {
    Cell low = cell(position, -tolerance);
    Cell high = cell(position, tolerance);
    for (long x = low.x; x <= high.x; x++) {
      for (long y = low.y; y <= high.y; y++) {
        for (long z = low.z; z <= high.z; z++) {
          for (int id : cells.getOrDefault(new Cell(x, y, z), List.of())) {
            if (points.get(id).distance(position) <= tolerance) {
              return id;
            }
          }
        }
      }
    }
    int id = add(position);
    cells.computeIfAbsent(cell(position, 0), empty -> new ArrayList<>(1)).add(id);
    return id;
  }

  private Cell cell(Vec3 position, double shift) {
    Vec3 scaled = position.plus(Vec3.ONE.times(shift)).times(1 / (tolerance * CELL_WIDTH));
    return new Cell(Math.round(scaled.x()), Math.round(scaled.y()), Math.round(scaled.z()));
  }
}
