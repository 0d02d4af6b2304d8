package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds what of a piece lies inside one hull. */
final class Overlap {
  private final Convex hull;
  private final Bounds box;

  Overlap(Convex hull) {
    this.hull = hull;
    box = Bounds.around(hull.points());
  }

  boolean mayMeet(Solid piece) {
    return box.meets(piece.mesh().bounds());
  }

  /** The corners of what the two have in common, among other points of it. */
  List<Vec3> with(Patches piece) {
    // Each face is moved out a little, so that a surface which lies in it counts as inside.
    double slack = 1e-5 * box.diagonal();
    List<Plane> faces =
        hull.faces().stream()
            .filter(face -> face.area() > slack * slack)
            .map(face -> new Plane(face.a().plus(face.normal().times(slack)), face.normal()))
            .toList();
    Bounds reach =
        new Bounds(box.min().minus(Vec3.ONE.times(slack)), box.max().plus(Vec3.ONE.times(slack)));
    Set<Vec3> points = new LinkedHashSet<>();
    piece
        .where(
            patch -> reach.meets(patch) && faces.stream().noneMatch(face -> isAbove(patch, face)))
        .filter(face -> reach.meets(face.bounds()))
        .forEach(
            face -> {
              List<Vec3> polygon = List.of(face.a(), face.b(), face.c());
              for (int i = 0; i < faces.size() && !polygon.isEmpty(); i++) {
                polygon = below(polygon, faces.get(i));
              }
              points.addAll(polygon);
            });
    if (points.isEmpty()) {
      // No surface passes through the hull, so it is wholly inside or wholly outside.
      return piece.contains(Convex.centroid(List.of(hull))) ? hull.points() : List.of();
    }
    hull.points().stream().filter(piece::contains).forEach(points::add);
    return List.copyOf(points);
  }

  private static boolean isAbove(Bounds box, Plane plane) {
    Vec3 way = plane.normal();
    return plane.height(box.centre())
        > box.size().dot(new Vec3(Math.abs(way.x()), Math.abs(way.y()), Math.abs(way.z()))) / 2;
  }

  private static List<Vec3> below(List<Vec3> polygon, Plane plane) {
    int above = 0;
    for (Vec3 corner : polygon) {
      above += plane.height(corner) > 0 ? 1 : 0;
    }
    if (above == 0 || above == polygon.size()) {
      return above == 0 ? polygon : List.of();
    }
    List<Vec3> kept = new ArrayList<>();
    for (int i = 0; i < polygon.size(); i++) {
      Vec3 here = polygon.get(i);
      Vec3 next = polygon.get((i + 1) % polygon.size());
      double from = plane.height(here);
      double to = plane.height(next);
      if (from <= 0) {
        kept.add(here);
      }
      if ((from > 0) != (to > 0)) {
        kept.add(here.towards(next, from / (from - to)));
      }
    }
    return kept;
  }
}
