package dev.deckle.shared.linking;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/**
 * A character's shape as it is seen from the side, in its own space and at its final size. It may
 * be concave.
 */
public final class CharacterOutline {
  /**
   * Things may overlap by this many metres, so that what just fits a pocket is not refused for a
   * rounding.
   */
  public static final double PLAY = 0.001;

  private final Polygon polygon;
  private final Geometry core;
  private final Vec3 centre;
  private @Nullable List<List<Vec3>> convexParts;

  private CharacterOutline(Polygon polygon) {
    this.polygon = polygon;
    core =
        BufferOp.bufferOp(
            polygon,
            -PLAY,
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 5));
    centre = Flat.point(polygon.getCentroid().getCoordinate());
  }

  /**
   * Empty where the corners cross each other's edges, or hold next to nothing. Their Z does not
   * count.
   */
  public static Optional<CharacterOutline> of(List<Vec3> corners) {
    return Optional.of(corners)
        .filter(all -> all.size() >= 3)
        .map(Flat::polygon)
        .filter(Polygon::isValid)
        .map(CharacterOutline::new)
        .filter(outline -> !outline.core.isEmpty());
  }

  /** The convex outline round some points. */
  public static Optional<CharacterOutline> round(List<Vec3> points) {
    return Flat.hull(points) instanceof Polygon hull
        ? of(
            Flat.corners(
                (Polygon) TopologyPreservingSimplifier.simplify(hull, hull.getLength() / 1000)))
        : Optional.empty();
  }

  public List<Vec3> corners() {
    return Flat.corners(polygon);
  }

  public List<Vec3> cornersAt(Perch perch) {
    return Flat.corners(at(perch));
  }

  /** The middle of its area, which it is turned about. */
  public Vec3 centre() {
    return centre;
  }

  /** A point that is well within it, which the centre of a crescent is not. */
  public Vec3 inside() {
    return Flat.point(polygon.getInteriorPoint().getCoordinate());
  }

  /** The perch that puts its centre on a point. */
  public Perch centredOn(Vec3 point, double degrees) {
    Vec3 origin = point.minus(new Perch(0, 0, degrees).toWorld(centre));
    return new Perch(origin.x(), origin.y(), degrees);
  }

  /** Convex solids that fill it exactly, with some thickness along Z. */
  public List<Convex> prisms(double thickness) {
    if (convexParts == null) {
      convexParts = convexParts();
    }
    return convexParts.stream()
        .map(
            part ->
                Convex.wrapping(
                    part.stream()
                        .flatMap(
                            corner ->
                                Stream.of(
                                    corner.withAxis(2, -thickness / 2),
                                    corner.withAxis(2, thickness / 2)))
                        .toList()))
        .toList();
  }

  Polygon at(Perch perch) {
    return (Polygon) perch.transformation().transform(polygon);
  }

  /** What must be free of everything else. */
  Geometry coreAt(Perch perch) {
    return perch.transformation().transform(core);
  }

  /** Triangles, joined wherever two together are still convex. */
  private List<List<Vec3>> convexParts() {
    List<Geometry> parts =
        new ArrayList<>(Flat.polygons(ConstrainedDelaunayTriangulator.triangulate(polygon)));
    for (int i = 0; i < parts.size(); i++) {
      for (int j = i + 1; j < parts.size(); j++) {
        Geometry both = Flat.SHAPES.buildGeometry(List.of(parts.get(i), parts.get(j))).convexHull();
        if (both.getArea() <= (parts.get(i).getArea() + parts.get(j).getArea()) * (1 + 1e-9)) {
          parts.set(i, both);
          parts.remove(j);
          j = i;
        }
      }
    }
    return parts.stream().map(part -> Flat.corners((Polygon) part)).toList();
  }
}
