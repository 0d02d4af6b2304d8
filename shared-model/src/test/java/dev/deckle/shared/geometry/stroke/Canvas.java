package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Nearness;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A mesh to draw on, and to measure paint against. */
final class Canvas {
  static final double WIDTH = 0.04;
  static final double SPACING = 0.02;

  final Patches surface;
  private final Mesh mesh;
  private final Nearness nearness;

  Canvas(Mesh mesh) {
    this.mesh = mesh;
    surface = new Patches(mesh);
    nearness = Nearness.of(mesh);
  }

  WetStroke brush() {
    return new WetStroke(surface, Colour.BLACK, WIDTH, SPACING);
  }

  /** The brush touches only at the points of the surface that are nearest to these. */
  Stroke draw(Vec3... tips) {
    WetStroke stroke = brush();
    for (Vec3 tip : tips) {
      Vec3 point = nearness.nearest(tip).orElseThrow();
      stroke.moveTo(point, tip.minus(point));
    }
    return stroke.lift().orElseThrow();
  }

  /** How far the paint or its line gets from the surface, over their whole area and length. */
  double furthest(Stroke stroke) {
    List<Vec3> points = new ArrayList<>();
    stroke
        .ribbon()
        .daubs()
        .flatMap(Daub::triangles)
        .forEach(
            face -> {
              for (int i = 0; i <= 3; i++) {
                points.addAll(
                    along(
                        face.a().towards(face.b(), i / 3.0),
                        face.a().towards(face.c(), i / 3.0),
                        3));
              }
            });
    for (List<Vec3> line : stroke.lines()) {
      for (int i = 1; i < line.size(); i++) {
        points.addAll(along(line.get(i - 1), line.get(i), 4));
      }
    }
    return points.stream().mapToDouble(point -> nearness.distance(point, 1)).max().orElseThrow();
  }

  /** Whether any of its line runs under the surface. */
  boolean dives(Stroke stroke) {
    return stroke.lines().stream()
        .anyMatch(
            line ->
                IntStream.range(1, line.size())
                    .mapToObj(i -> line.get(i - 1).towards(line.get(i), 0.5))
                    .anyMatch(
                        point ->
                            Bounds.centred(Vec3.ONE.times(0.002)).corners().stream()
                                .allMatch(step -> mesh.contains(point.plus(step)))));
  }

  static List<Vec3> along(Vec3 from, Vec3 to, int steps) {
    return IntStream.rangeClosed(0, steps)
        .mapToObj(i -> from.towards(to, (double) i / steps))
        .toList();
  }

  static double area(Stroke stroke) {
    return stroke.ribbon().daubs().flatMap(Daub::triangles).mapToDouble(Triangle::area).sum();
  }
}
