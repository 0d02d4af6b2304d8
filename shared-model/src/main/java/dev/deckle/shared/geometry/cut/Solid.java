package dev.deckle.shared.geometry.cut;

import dev.deckle.shared.geometry.mesh.Boxes;
import dev.deckle.shared.geometry.mesh.Groups;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mesh that is ready to be cut, as each of its pieces will be. It never changes, so any thread
 * may cut it.
 */
public final class Solid {
  /** Surfaces touch where they come within this share of the diagonal. */
  private static final double TOUCH = 1e-4;

  /** The connected pieces on each side of a plane. One side has none where the plane misses. */
  public record Halves(List<Solid> below, List<Solid> above) {
    public boolean missed() {
      return below.isEmpty() || above.isEmpty();
    }

    public List<Solid> pieces() {
      return Stream.concat(below.stream(), above.stream()).toList();
    }
  }

  private final Welded surface;
  private final Shells shells;

  /**
   * How near to a plane a point is in it. Pieces inherit it, so that a second cut along the first
   * one misses.
   */
  private final double tolerance;

  private final boolean insideOut;

  private Solid(Welded surface, Shells shells, double tolerance, boolean insideOut) {
    this.surface = surface;
    this.shells = shells;
    this.tolerance = tolerance;
    this.insideOut = insideOut;
  }

  /** Takes many times as long as a cut, so it is done once for a model. */
  public static Solid of(Mesh mesh) {
    Welded surface = Welded.of(mesh);
    Solid solid =
        new Solid(
            surface,
            Shells.of(surface, reach(mesh.bounds(), tolerance(mesh.bounds()))),
            tolerance(mesh.bounds()),
            false);
    return solid.signedVolume() < 0
        ? new Solid(surface, solid.shells, solid.tolerance, true)
        : solid;
  }

  public Mesh mesh() {
    return surface.mesh;
  }

  /** Its corners, each place being given once. */
  public List<Vec3> points() {
    return IntStream.range(0, surface.pointCount()).mapToObj(surface::point).toList();
  }

  /** It may be mirrored, and scaled unevenly. */
  public Solid transformed(Affine transform) {
    Welded moved = surface.transformed(transform);
    return new Solid(moved, shells, tolerance(moved.mesh.bounds()), insideOut);
  }

  /**
   * Cuts it.
   *
   * @param cap the surface of the faces that close the cut; null leaves it open
   */
  public Halves cut(Plane plane, @Nullable Surface cap) {
    Halving halving = new Halving(surface, shells, plane, tolerance, insideOut);
    if (halving.misses()) {
      boolean above = plane.height(mesh().bounds().centre()) > 0;
      return new Halves(above ? List.of() : List.of(this), above ? List.of(this) : List.of());
    }
    halving.run(cap);
    BitSet severed = halving.severed();
    return new Halves(pieces(halving.below, severed), pieces(halving.above, severed));
  }

  /**
   * Its volume, in which a sheet counts as its area times some thickness. Where shells overlap,
   * both count.
   */
  public double bulk(double sheetThickness) {
    double area = 0;
    if (!shells.sheets.isEmpty()) {
      ShellGaps gaps = new ShellGaps(surface, shells.points, 0);
      area = shells.sheets.stream().mapToDouble(gaps::area).sum();
    }
    return Math.abs(signedVolume()) + area * sheetThickness;
  }

  /** Whether any of it is further than some distance from a plane. */
  public boolean standsOff(Plane plane, double distance) {
    return IntStream.range(0, surface.pointCount())
        .anyMatch(point -> Math.abs(plane.height(surface.point(point))) > distance);
  }

  private List<Solid> pieces(Half half, BitSet severed) {
    Welded kept = half.surface(surface.points);
    Groups points = kept.shells();
    ShellGaps gaps = new ShellGaps(kept, points, reach(mesh().bounds(), tolerance));
    Shells after = shells.after(points, half.origins(), severed, gaps);
    Groups pieces = after.pieces(gaps);
    if (pieces.count == 1) {
      return List.of(new Solid(kept, after, tolerance, insideOut));
    }
    Groups pointsByPiece =
        new Groups(Arrays.stream(points.of).map(shell -> pieces.of[shell]).toArray(), pieces.count);
    List<Welded> surfaces = kept.parted(pointsByPiece);
    List<Shells> parted = after.parted(pieces, pointsByPiece);
    return IntStream.range(0, pieces.count)
        .mapToObj(piece -> new Solid(surfaces.get(piece), parted.get(piece), tolerance, insideOut))
        .toList();
  }

  /**
   * Each shell is measured from a point of its own, which keeps one with a hole in it about right.
   */
  private double signedVolume() {
    float[] boxes = Boxes.empty(shells.count());
    int[] shellOf = shells.points.of;
    for (int point = 0; point < shellOf.length; point++) {
      Boxes.include(boxes, shellOf[point], surface.points, 3 * point);
    }
    double volume = 0;
    float[] points = surface.points;
    for (int section = 0; section < surface.pointOf.size(); section++) {
      int[] ids = surface.pointOf.get(section);
      int[] indices = mesh().sections().get(section).indices();
      for (int i = 0; i < indices.length; i += 3) {
        int shell = shellOf[ids[indices[i]]];
        if (!shells.sheets.get(shell)) {
          volume +=
              pyramid(
                  points,
                  3 * ids[indices[i]],
                  3 * ids[indices[i + 1]],
                  3 * ids[indices[i + 2]],
                  boxes,
                  shell * Boxes.WIDTH);
        }
      }
    }
    return volume;
  }

  /** The volume between a triangle and the middle of a box. */
  private static double pyramid(float[] points, int a, int b, int c, float[] boxes, int box) {
    double volume = 0;
    for (int axis = 0; axis < 3; axis++) {
      int u = axis == 2 ? 0 : axis + 1;
      int v = axis == 0 ? 2 : axis - 1;
      double across =
          ((double) points[b + u] - points[a + u]) * ((double) points[c + v] - points[a + v])
              - ((double) points[b + v] - points[a + v]) * ((double) points[c + u] - points[a + u]);
      volume +=
          across * (points[a + axis] - ((double) boxes[box + axis] + boxes[box + 3 + axis]) / 2);
    }
    return volume / 6;
  }

  /** A millionth of the diagonal, or far from the origin, what a float can tell apart. */
  private static double tolerance(Bounds bounds) {
    return bounds.isEmpty()
        ? 0
        : Math.max(
            1e-6 * bounds.diagonal(),
            Math.ulp((float) Math.max(bounds.min().length(), bounds.max().length())));
  }

  private static double reach(Bounds bounds, double tolerance) {
    return Math.max(2 * tolerance, TOUCH * bounds.diagonal());
  }

  /** Which of its mesh's triangles, counted through the sections, belong to open sheets. */
  public BitSet sheetTriangles() {
    BitSet found = new BitSet();
    int[] corners = shells.sheets.isEmpty() ? new int[0] : surface.corners();
    for (int i = 0; i < corners.length; i += 3) {
      found.set(i / 3, shells.sheets.get(shells.points.of[corners[i]]));
    }
    return found;
  }
}
