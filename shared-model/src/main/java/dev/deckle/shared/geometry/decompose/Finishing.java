package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.cut.Shell;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Generation;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes a part's hull as it is handed over: covering all of the part, with no spare vertices, and
 * no more than are allowed.
 */
final class Finishing {
  private Finishing() {}

  static Convex hull(Chunk part, Brief brief, Vec3 origin, Rooms rooms) {
    double rounding = 2 * part.frame.tolerance;
    List<Vec3> corners = withoutSpares(part.frame.points, rounding);
    int most = Math.max(Generation.FEWEST_CORNERS, brief.mostVertices());
    List<Vec3> placed =
        (corners.size() > most && part.hullVolume > 0 ? whittled(part, most, rooms) : corners)
            .stream().map(origin::plus).toList();
    return Convex.around(placed)
        .orElseGet(
            () -> {
              Bounds box = Bounds.around(placed);
              Vec3 pad = Vec3.ONE.times(Math.max(rounding, brief.sheetThickness() / 2));
              return Convex.wrapping(
                  box.with(box.min().minus(pad)).with(box.max().plus(pad)).corners());
            });
  }

  /**
   * A corner is spare where it does not stand out from its neighbours, as where a cut met a
   * straight edge.
   */
  private static List<Vec3> withoutSpares(double[] points, double rounding) {
    Wrap wrap = new Wrap(points, 0);
    Map<Vec3, List<Triangle>> fans = new LinkedHashMap<>();
    for (Triangle face : wrap.triangles()) {
      for (Vec3 corner : List.of(face.a(), face.b(), face.c())) {
        fans.computeIfAbsent(corner, first -> new ArrayList<>()).add(face);
      }
    }
    List<Vec3> kept =
        new ArrayList<>(
            fans.keySet().stream()
                .filter(corner -> standsOut(corner, fans.getOrDefault(corner, List.of()), rounding))
                .toList());
    if (kept.size() < 4) {
      return Points.unpacked(wrap.corners());
    }
    Wrap plain = new Wrap(Points.packed(kept), 0);
    Points.unpacked(points).stream()
        .filter(point -> !plain.holds(point, rounding))
        .forEach(kept::add);
    return Points.unpacked(new Wrap(Points.packed(kept), 0).corners());
  }

  private static boolean standsOut(Vec3 corner, List<Triangle> fan, double rounding) {
    Vec3 out = fan.stream().map(Triangle::normal).reduce(Vec3.ZERO, Vec3::plus).unit();
    return fan.stream()
        .flatMap(face -> Stream.of(face.a(), face.b(), face.c()))
        .allMatch(other -> other.equals(corner) || corner.minus(other).dot(out) > rounding);
  }

  /**
   * Starts from a box round the part, and shaves off whatever stands furthest beyond a face of its
   * hull, while vertices last.
   */
  private static List<Vec3> whittled(Chunk part, int most, Rooms rooms) {
    List<Triangle> faces =
        new Wrap(part.corners, 0)
            .triangles().stream().sorted(Comparator.comparingDouble(face -> -face.area())).toList();
    List<Plane> planes =
        new ArrayList<>(faces.stream().map(face -> touching(part, face.normal())).toList());
    Wireframe block =
        faces.stream()
            .limit(8)
            .flatMap(
                face ->
                    Stream.of(
                            face.b().minus(face.a()),
                            face.c().minus(face.b()),
                            face.a().minus(face.c()))
                        .map(edge -> box(part, face.normal(), edge.unit())))
            .min(Comparator.comparingDouble(Wireframe::volume))
            .orElseThrow();
    while (!planes.isEmpty()) {
      double[] points = block.points;
      Plane next =
          planes.stream()
              .max(
                  Comparator.comparingDouble(
                      plane ->
                          Points.reach(points, plane.normal())
                              - plane.point().dot(plane.normal())
                              + rooms.bonusFor(plane, points)))
              .orElseThrow();
      planes.remove(next);
      Wireframe shaved = block.below(next);
      if (shaved == null
          || shaved == block
          || (shaved.pointCount() > most && block.pointCount() >= most - 1)) {
        break;
      }
      block = shaved.pointCount() > most ? block : shaved;
    }
    return Points.unpacked(block.points);
  }

  private static Plane touching(Chunk part, Vec3 normal) {
    return new Plane(normal.times(Points.reach(part.corners, normal)), normal);
  }

  private static Wireframe box(Chunk part, Vec3 up, Vec3 along) {
    Vec3 middle = part.box.centre();
    double size = 2 * part.box.diagonal();
    SectionBuilder cube = new SectionBuilder(Surface.cap(Colour.WHITE));
    Convex.wrapping(Bounds.centred(Vec3.ONE.times(size)).corners()).faces().forEach(cube::facet);
    Wireframe block =
        Tracing.of(
            Shell.allOf(new Mesh(List.of(cube.build()))).get(0),
            middle.negated(),
            part.frame.tolerance);
    for (Vec3 axis : List.of(up, along, up.cross(along))) {
      for (Vec3 way : List.of(axis, axis.negated())) {
        block = Objects.requireNonNullElse(block.below(touching(part, way)), block);
      }
    }
    return block;
  }
}
