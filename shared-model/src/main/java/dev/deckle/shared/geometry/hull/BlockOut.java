package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Polygons;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simple closed shape for blocking a level out, with hulls that match it exactly. */
public record BlockOut(Mesh mesh, List<Hull> hulls) {
  private static final Surface CLAY = Surface.plain("Clay", new Colour(0xc9c4bc));
  private static final int ROUND_SIDES = 24;
  private static final int STEPS = 5;
  private static final double RISE = 0.2;
  private static final double TREAD = 0.3;

  /** A 1 m cube, standing on its origin as they all do. */
  public static BlockOut box() {
    return convex(new Bounds(new Vec3(-0.5, 0, -0.5), new Vec3(0.5, 1, 0.5)).corners());
  }

  /** 1 m wide, and rising 1 m over 2 m towards -Z. */
  public static BlockOut ramp() {
    return prism(
        List.of(new Vec3(-0.5, 0, 1), new Vec3(-0.5, 0, -1), new Vec3(-0.5, 1, -1)), Vec3.RIGHT);
  }

  /** 1 m wide, and rising 1 m towards -Z in steps that the default player can walk up. */
  public static BlockOut stairs() {
    double front = STEPS * TREAD / 2;
    List<Vec3> side = new ArrayList<>(List.of(new Vec3(-0.5, 0, -front), new Vec3(-0.5, 0, front)));
    for (int step = 1; step <= STEPS; step++) {
      side.add(new Vec3(-0.5, step * RISE, front - (step - 1) * TREAD));
      side.add(new Vec3(-0.5, step * RISE, front - step * TREAD));
    }
    return prism(side, Vec3.RIGHT);
  }

  public static BlockOut cylinder() {
    return convex(Stream.concat(ring(0.5, 0), ring(0.5, 1)).toList());
  }

  public static BlockOut sphere() {
    int rings = ROUND_SIDES / 2;
    return convex(
        IntStream.rangeClosed(0, rings)
            .mapToObj(i -> Quat.around(Vec3.BACK, 180.0 * i / rings).turn(Vec3.UP.times(-0.5)))
            .flatMap(point -> ring(point.x(), point.y() + 0.5))
            .toList());
  }

  /** Gold, 40 cm across, and facing along Z with its middle at the origin. */
  public static BlockOut coin() {
    Quat upright = Quat.around(Vec3.RIGHT, 90);
    return convex(
        Stream.of(ring(0.16, -0.035), ring(0.2, -0.015), ring(0.2, 0.015), ring(0.16, 0.035))
            .flatMap(ring -> ring)
            .map(point -> upright.turn(point).rounded(4))
            .toList(),
        Surface.plain("Gold", new Colour(0xffc628)));
  }

  /**
   * A green pennant on a 2 m pole, which stands aside from the origin so that nobody respawns
   * inside it.
   */
  public static BlockOut flag() {
    Vec3 foot = new Vec3(0.7, 0, 0);
    BlockOut pole =
        convex(
            Stream.concat(ring(0.03, 0), ring(0.03, 2))
                .map(point -> point.plus(foot).rounded(4))
                .toList());
    BlockOut pennant =
        convex(
            Stream.of(new Vec3(0.7, 1.5, 0), new Vec3(0.7, 1.95, 0), new Vec3(0, 1.725, 0))
                .flatMap(corner -> Stream.of(corner.withAxis(2, -0.01), corner.withAxis(2, 0.01)))
                .toList(),
            Surface.plain("Pennant", new Colour(0x35c46a)));
    return new BlockOut(
        new Mesh(Lists.plus(pole.mesh.sections(), pennant.mesh.sections().get(0))),
        Lists.plus(pole.hulls, pennant.hulls.get(0)));
  }

  /** Sweeps a flat outline that does not cross itself, in either winding, along a direction. */
  public static BlockOut prism(List<Vec3> outline, Vec3 along) {
    List<Vec3> corners =
        new ArrayList<>(outline.stream().map(corner -> corner.rounded(4)).toList());
    if (Polygons.areaNormal(corners).dot(along) < 0) {
      Collections.reverse(corners);
    }
    SectionBuilder faces = new SectionBuilder(CLAY);
    List<Hull> hulls = new ArrayList<>();
    int[] indices = Polygons.triangulate(corners);
    for (int i = 0; i < indices.length; i += 3) {
      Triangle base =
          new Triangle(
              corners.get(indices[i + 2]), corners.get(indices[i + 1]), corners.get(indices[i]));
      Triangle top = new Triangle(base.c().plus(along), base.b().plus(along), base.a().plus(along));
      faces.facet(base);
      faces.facet(top);
      if (base.area() > 1e-9) {
        hulls.add(
            new Hull(
                Stream.of(base.a(), base.b(), base.c(), top.a(), top.b(), top.c())
                    .map(point -> point.rounded(4))
                    .toList()));
      }
    }
    for (int i = 0; i < corners.size(); i++) {
      Vec3 from = corners.get(i);
      Vec3 to = corners.get((i + 1) % corners.size());
      faces.facet(new Triangle(from, to, to.plus(along)));
      faces.facet(new Triangle(from, to.plus(along), from.plus(along)));
    }
    return new BlockOut(new Mesh(List.of(faces.build())), hulls);
  }

  private static Stream<Vec3> ring(double radius, double height) {
    return IntStream.range(0, ROUND_SIDES)
        .mapToObj(
            i ->
                Quat.around(Vec3.UP, 360.0 * i / ROUND_SIDES)
                    .turn(new Vec3(radius, height, 0))
                    .rounded(4));
  }

  private static BlockOut convex(List<Vec3> points) {
    return convex(points, CLAY);
  }

  private static BlockOut convex(List<Vec3> points, Surface surface) {
    Convex solid = Convex.wrapping(points);
    return new BlockOut(
        new Mesh(List.of(solid.toSection(surface))), List.of(new Hull(solid.points())));
  }
}
