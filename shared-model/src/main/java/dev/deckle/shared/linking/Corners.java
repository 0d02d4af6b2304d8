package dev.deckle.shared.linking;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/**
 * Works on the corners of an outline, which may be half made. Edge {@code i} runs from corner
 * {@code i} to the next.
 */
public final class Corners {
  private Corners() {}

  /** In the plane, to a tenth of a millimetre. */
  public static Vec3 tidy(Vec3 corner) {
    return new Vec3(Numbers.round(corner.x(), 4), Numbers.round(corner.y(), 4), 0);
  }

  /** The edges that cross or touch one that is not their neighbour. */
  public static Set<Integer> crossing(List<Vec3> corners) {
    Set<Integer> found = new TreeSet<>();
    for (int i = 0; i < corners.size(); i++) {
      for (int j = i + 2; j < corners.size() - (i == 0 ? 1 : 0); j++) {
        if (edge(corners, i).intersection(edge(corners, j)) != null) {
          found.add(i);
          found.add(j);
        }
      }
    }
    return found;
  }

  /** The point of an edge that is nearest to another. */
  public static Vec3 nearestOn(List<Vec3> corners, int edge, Vec3 point) {
    return Flat.point(edge(corners, edge).closestPoint(Flat.of(point)));
  }

  /**
   * With every edge moved out by some metres, or in where that is negative. Empty where they cross,
   * or it would fall apart or vanish.
   */
  public static Optional<List<Vec3>> grown(List<Vec3> corners, double by) {
    return CharacterOutline.of(corners)
        .map(
            any ->
                BufferOp.bufferOp(
                    Flat.polygon(corners),
                    by,
                    new BufferParameters(
                        1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 3)))
        .filter(Polygon.class::isInstance)
        .map(grown -> of((Polygon) grown))
        .filter(grown -> CharacterOutline.of(grown).isPresent());
  }

  /** Tidy, and anticlockwise. */
  static List<Vec3> of(Polygon polygon) {
    return Flat.corners(
            polygon.isEmpty()
                    || org.locationtech.jts.algorithm.Orientation.isCCW(
                        polygon.getExteriorRing().getCoordinates())
                ? polygon
                : polygon.reverse())
        .stream()
        .map(Corners::tidy)
        .distinct()
        .toList();
  }

  private static org.locationtech.jts.geom.LineSegment edge(List<Vec3> corners, int index) {
    return new org.locationtech.jts.geom.LineSegment(
        Flat.of(corners.get(index)), Flat.of(corners.get((index + 1) % corners.size())));
  }
}
