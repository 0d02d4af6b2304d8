package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts a block-out shape together from blocks and rods. Each is one of its hulls, unless it is only
 * trim.
 */
public final class Kit {
  private static final int SIDES = 16;

  private final Map<Surface, SectionBuilder> sections = new LinkedHashMap<>();
  private final List<Hull> hulls = new ArrayList<>();
  private Surface surface;
  private boolean solid = true;

  public Kit(Surface surface) {
    this.surface = surface;
  }

  /** What comes next is of another surface. */
  public Kit in(Surface next) {
    surface = next;
    return this;
  }

  /** What comes next is seen, and not collided with. */
  public Kit trim() {
    solid = false;
    return this;
  }

  /** From the middle of its underside. */
  public Kit block(Vec3 foot, Vec3 size) {
    return add(
        Bounds.centred(size).corners().stream().map(foot.plus(Vec3.UP.times(size.y() / 2))::plus));
  }

  public Kit rod(Vec3 from, Vec3 to, double radius) {
    Vec3 axis = to.minus(from).unit();
    return add(
        IntStream.range(0, SIDES)
            .mapToObj(
                i -> Quat.around(axis, 360.0 * i / SIDES).turn(axis.perpendicular().times(radius)))
            .flatMap(out -> Stream.of(from.plus(out), to.plus(out))));
  }

  public Kit cone(Vec3 base, Vec3 tip, double radius) {
    Vec3 axis = tip.minus(base).unit();
    return add(
        Stream.concat(
            Stream.of(tip),
            IntStream.range(0, SIDES)
                .mapToObj(
                    i ->
                        base.plus(
                            Quat.around(axis, 360.0 * i / SIDES)
                                .turn(axis.perpendicular().times(radius))))));
  }

  /** A hoop of some rods, which faces along Z. */
  public Kit hoop(Vec3 centre, double radius, double thickness, int rods) {
    IntFunction<Stream<Vec3>> joint =
        number ->
            IntStream.range(0, 6)
                .mapToObj(
                    i ->
                        centre.plus(
                            Quat.around(Vec3.BACK, 360.0 * number / rods)
                                .turn(
                                    Vec3.RIGHT
                                        .times(radius)
                                        .plus(
                                            Quat.around(Vec3.UP, 60 * i)
                                                .turn(Vec3.RIGHT.times(thickness / 2))))));
    IntStream.range(0, rods).forEach(i -> add(Stream.concat(joint.apply(i), joint.apply(i + 1))));
    return this;
  }

  /** Ends the kit's life. */
  public BlockOut build() {
    return new BlockOut(
        new Mesh(sections.values().stream().map(SectionBuilder::build).toList()),
        List.copyOf(hulls));
  }

  private Kit add(Stream<Vec3> points) {
    Convex part = Convex.wrapping(points.map(point -> point.rounded(5)).toList());
    part.faces().forEach(sections.computeIfAbsent(surface, SectionBuilder::new)::facet);
    if (solid) {
      hulls.add(new Hull(part.points().stream().map(point -> point.rounded(4)).toList()));
    }
    return this;
  }
}
