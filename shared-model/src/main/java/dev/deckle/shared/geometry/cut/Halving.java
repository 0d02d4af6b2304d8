package dev.deckle.shared.geometry.cut;

import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Plane;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Shares a mesh out between the two sides of a plane, and caps both. */
final class Halving {
  final Half below;
  final Half above;
  final Rim rim;

  /** For each point: -1 below, 1 above, and 0 within the tolerance of the plane. */
  final byte[] sides;

  /** For each point that is off the plane, its number in its half. */
  final int[] numbers;

  private final Welded whole;
  private final Shells shells;
  private final Plane plane;
  private final boolean insideOut;
  private final int belowCount;
  private final int aboveCount;

  Halving(Welded whole, Shells shells, Plane plane, double tolerance, boolean insideOut) {
    this.whole = whole;
    this.shells = shells;
    this.plane = plane;
    this.insideOut = insideOut;
    sides = sides(whole.points, plane, tolerance);
    numbers = new int[sides.length];
    int[] counts = new int[3];
    for (int point = 0; point < sides.length; point++) {
      numbers[point] = counts[sides[point] + 1]++;
    }
    int[][] bySide = {new int[counts[0]], new int[counts[1]], new int[counts[2]]};
    for (int point = 0; point < sides.length; point++) {
      bySide[sides[point] + 1][numbers[point]] = point;
    }
    belowCount = counts[0];
    aboveCount = counts[2];
    rim = new Rim(whole::point, plane, tolerance);
    below = new Half(-1, rim, bySide[0]);
    above = new Half(1, rim, bySide[2]);
  }

  boolean misses() {
    return belowCount == 0 || aboveCount == 0;
  }

  /** With no {@code cap}, the cut is left open. */
  void run(@Nullable Surface cap) {
    for (int i = 0; i < whole.pointOf.size(); i++) {
      new SectionCut(this, whole.mesh.sections().get(i), whole.pointOf.get(i)).run();
    }
    if (cap != null) {
      int[] lower = fill(below);
      below.cap(lower, cap, plane.normal().times(insideOut ? -1 : 1));
      // Unless the plane runs through points of the mesh, the two caps are one, seen from either
      // side.
      above.cap(
          belowCount + aboveCount == sides.length ? reversed(lower) : fill(above),
          cap,
          plane.normal().times(insideOut ? 1 : -1));
    }
  }

  /** The shells that the plane met. */
  BitSet severed() {
    BitSet severed = new BitSet();
    for (int point = 0; point < rim.size(); point++) {
      severed.set(shellOf(point));
    }
    return severed;
  }

  /** A face that lies in the plane is the skin of whatever is behind it. */
  Half behind(Triangle face) {
    return (face.normal().dot(plane.normal()) > 0) == insideOut ? above : below;
  }

  boolean isOfASheet(int rimPoint) {
    return shells.sheets.get(shellOf(rimPoint));
  }

  private int shellOf(int rimPoint) {
    return shells.points.of[rim.origin(rimPoint)];
  }

  private int[] fill(Half half) {
    return Cap.fill(
        rim, Outlines.of(rim, half.open, insideOut ? half.side : -half.side, this::shellOf));
  }

  private static int[] reversed(int[] corners) {
    int[] reversed = new int[corners.length];
    Arrays.setAll(reversed, i -> corners[corners.length - 1 - i]);
    return reversed;
  }

  private static byte[] sides(float[] points, Plane plane, double tolerance) {
    double x = plane.normal().x();
    double y = plane.normal().y();
    double z = plane.normal().z();
    double level = plane.point().dot(plane.normal());
    byte[] sides = new byte[points.length / 3];
    for (int point = 0; point < sides.length; point++) {
      double height =
          points[3 * point] * x + points[3 * point + 1] * y + points[3 * point + 2] * z - level;
      sides[point] = (byte) (height > tolerance ? 1 : height < -tolerance ? -1 : 0);
    }
    return sides;
  }
}
