package dev.deckle.modeller;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;

/** A flat shape that is blown up on both sides, so that it keeps its outline. */
final class Pillow {
  /** How many metres inside the edge each ring of vertices is. They are close where it is steep. */
  private static final double[] RINGS = {0.012, 0.045, 0.1, 0.18, 0.28, 0.4, 0.54, 0.68};

  private static final double SPACING = 0.05;
  private static final double PLUMPNESS = 0.75;
  private static final double NUDGE = 0.002;

  private final Polygon shape;
  private final List<Coordinate> fineEdge;

  Pillow(Polygon shape) {
    this.shape = shape;
    fineEdge = along(shape, 0.005);
  }

  /** A picture that fills the frame is laid on both sides. */
  Mesh mesh(Envelope frame) {
    List<Coordinate> edge = along(shape, SPACING);
    List<Coordinate> points = new ArrayList<>(edge);
    for (double depth : RINGS) {
      Geometry ring = shape.buffer(-depth);
      for (int i = 0; i < ring.getNumGeometries(); i++) {
        points.addAll(along(ring.getGeometryN(i), SPACING + depth / 3));
      }
    }
    DelaunayTriangulationBuilder net = new DelaunayTriangulationBuilder();
    net.setSites(points);
    Geometry triangles = net.getTriangles(shape.getFactory());
    SectionBuilder coat = new SectionBuilder(Surface.plain("Coat", Colour.WHITE));
    for (int side : new int[] {1, -1}) {
      Map<Coordinate, Integer> numbers = new HashMap<>();
      for (Coordinate point : points) {
        double height = edge.contains(point) ? 0 : side * Math.sqrt(swell(point.x, point.y));
        numbers.put(
            point,
            coat.vertex(
                new Vec3(point.x, point.y, height),
                normal(point, height),
                (point.x - frame.getMinX()) / frame.getWidth(),
                (frame.getMaxY() - point.y) / frame.getHeight()));
      }
      for (int i = 0; i < triangles.getNumGeometries(); i++) {
        Geometry triangle = triangles.getGeometryN(i);
        if (shape.contains(triangle.getCentroid())) {
          int[] corners =
              Stream.of(triangle.getCoordinates())
                  .mapToInt(corner -> requireNonNull(numbers.get(corner)))
                  .toArray();
          int way = Orientation.isCCW(triangle.getCoordinates()) ? side : -side;
          coat.triangle(corners[1 - way], corners[1], corners[1 + way]);
        }
      }
    }
    return new Mesh(List.of(coat.build()));
  }

  private Vec3 normal(Coordinate at, double height) {
    return new Vec3(
            swell(at.x - NUDGE, at.y) - swell(at.x + NUDGE, at.y),
            swell(at.x, at.y - NUDGE) - swell(at.x, at.y + NUDGE),
            4 * NUDGE * height)
        .unit();
  }

  /**
   * The square of the height: a distance from the edge that has no creases, and is negative
   * outside.
   */
  private double swell(double x, double y) {
    Coordinate point = new Coordinate(x, y);
    double nearness = 0;
    for (Coordinate other : fineEdge) {
      double distance = point.distance(other);
      nearness += 1 / (distance * distance * distance);
    }
    double sign = shape.contains(shape.getFactory().createPoint(point)) ? 1 : -1;
    return sign * PLUMPNESS / Math.sqrt(nearness * shape.getLength() / fineEdge.size() / 2);
  }

  private static List<Coordinate> along(Geometry area, double spacing) {
    int count = (int) Math.ceil(area.getLength() / spacing);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new LengthIndexedLine(area.getBoundary())
                    .extractPoint(i * area.getLength() / count))
        .toList();
  }
}
