package dev.deckle.shared.linking;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;

/** Goes between points in space and JTS's points in the plane. */
final class Flat {
  static final GeometryFactory SHAPES = new GeometryFactory();

  private Flat() {}

  static Coordinate of(Vec3 point) {
    return new Coordinate(point.x(), point.y());
  }

  static Vec3 point(Coordinate coordinate) {
    return new Vec3(coordinate.x, coordinate.y, 0);
  }

  /** There must be three corners at least. */
  static Polygon polygon(List<Vec3> corners) {
    return SHAPES.createPolygon(
        Lists.plus(corners, corners.get(0)).stream().map(Flat::of).toArray(Coordinate[]::new));
  }

  static List<Vec3> corners(Polygon polygon) {
    Coordinate[] ring = polygon.getExteriorRing().getCoordinates();
    return Arrays.stream(ring, 0, Math.max(0, ring.length - 1)).map(Flat::point).toList();
  }

  static List<Polygon> polygons(Geometry geometry) {
    return Lists.ofType(
        IntStream.range(0, geometry.getNumGeometries()).mapToObj(geometry::getGeometryN).toList(),
        Polygon.class);
  }

  static Geometry hull(List<Vec3> points) {
    return new ConvexHull(points.stream().map(Flat::of).toArray(Coordinate[]::new), SHAPES)
        .getConvexHull();
  }

  static Envelope box(Bounds bounds) {
    return new Envelope(of(bounds.min()), of(bounds.max()));
  }

  static Envelope grown(Envelope box, double margin) {
    Envelope grown = box.copy();
    grown.expandBy(margin);
    return grown;
  }
}
