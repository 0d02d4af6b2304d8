package dev.deckle.runtime.physics;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The room that a body takes up, as equal cells in its own space.
 *
 * @param edges of one cell, or none for a ball, whose one cell is as high whichever way up it is
 * @param radius of a ball round the centre of mass that holds it all
 */
public record Bulk(List<Vec3> cells, List<Vec3> edges, double volume, double radius) {
  private static final int ACROSS = 4;

  static Bulk of(Collider collider) {
    if (!(collider instanceof Collider.Hulls hulls)) {
      double radius =
          collider instanceof Collider.Ball ball
              ? ball.radius()
              : ((Collider.Capsule) collider).radius();
      return new Bulk(
          List.of(collider.centre()),
          List.of(),
          4 * Math.PI / 3 * radius * radius * radius,
          radius);
    }
    // Along the axes of its inertia, so that a thin offcut fills its box.
    Pose frame = collider.frame();
    List<Vec3> points =
        hulls.parts().stream().flatMap(part -> part.points().stream()).map(frame::toLocal).toList();
    Bounds box = Bounds.around(points);
    Vec3 cell = box.size().times(1.0 / ACROSS);
    List<Vec3> all =
        IntStream.range(0, ACROSS * ACROSS * ACROSS)
            .mapToObj(
                i ->
                    Vec3.RIGHT
                        .times(i % ACROSS)
                        .withAxis(1, Math.floorDiv(i, ACROSS) % ACROSS)
                        .withAxis(2, Math.floorDiv(i, ACROSS * ACROSS)))
            .map(step -> frame.toWorld(box.min().plus(step.plus(Vec3.ONE.times(0.5)).times(cell))))
            .toList();
    List<Vec3> inside =
        all.stream()
            .filter(point -> hulls.parts().stream().anyMatch(part -> holds(part, point)))
            .toList();
    return new Bulk(
        inside.size() < 2 * ACROSS ? all : inside,
        IntStream.range(0, 3)
            .mapToObj(axis -> frame.rotation().turn(Vec3.ZERO.withAxis(axis, cell.axis(axis))))
            .toList(),
        hulls.parts().stream().mapToDouble(Convex::volume).sum(),
        points.stream().mapToDouble(Vec3::length).max().orElse(0));
  }

  /** How high a cell is, with a unit direction in the body's own space as up. */
  public double cellHeight(Vec3 up) {
    return edges.isEmpty()
        ? 2 * radius
        : edges.stream().mapToDouble(edge -> Math.abs(edge.dot(up))).sum();
  }

  static boolean holds(Convex hull, Vec3 point) {
    return hull.faces().stream().allMatch(face -> face.volumeFrom(point) >= 0);
  }
}
