package dev.deckle.studio.editor.hull;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.viewport.Sketch;
import dev.deckle.studio.viewport.StandIn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/**
 * The hulls as they are drawn and picked: coloured, cut open by the section plane, and drawn apart.
 */
final class HullPicture {
  private static final double GOLDEN_ANGLE = 137.5;

  /** Blue, so that a lone hull is not the red of a blocked probe. */
  private static final double FIRST_HUE = 215;

  private static final Color GHOST = Color.web("#e8f0ff");

  /** A hull is drawn a little small, or its faces would flicker against the model's. */
  private static final double DRAWN_SIZE = 0.99;

  /** All that decides how one hull looks. The offset is in the model's space. */
  private record Look(Hull hull, int colour, Vec3 scale, Vec3 offset, Optional<Plane> section) {}

  /** {@code solid} is in the model's space, with no offset. */
  private record Shown(Look look, Optional<Convex> solid, List<Section> sections) {}

  private List<Shown> shown = List.of();
  private final Map<List<Vec3>, Convex> solids = new HashMap<>();
  private List<?> ghostOf = List.of();
  private List<Section> ghost = List.of();

  /**
   * Builds only what has changed. {@code section} is in the model's space, and what is above it is
   * left out.
   */
  void follow(Subject subject, Optional<Plane> section, double explosion) {
    Vec3 scale = subject.object().placement().scale();
    Map<Look, Shown> before = shown.stream().collect(Collectors.toMap(Shown::look, each -> each));
    List<Hull> hulls = subject.set().hulls();
    solids.keySet().retainAll(hulls.stream().map(Hull::points).collect(Collectors.toSet()));
    List<Vec3> offsets = offsets(subject, explosion);
    List<Integer> colours =
        HullColours.after(
            shown.stream()
                .map(each -> new HullColours.Worn(each.look.hull.points(), each.look.colour))
                .toList(),
            hulls);
    shown =
        IntStream.range(0, hulls.size())
            .mapToObj(
                i -> {
                  Hull hull = hulls.get(i);
                  return before.computeIfAbsent(
                      new Look(
                          hull,
                          colours.get(i),
                          scale,
                          offsets.get(i),
                          section.filter(
                              plane ->
                                  hull.points().stream()
                                      .anyMatch(point -> plane.height(point) > 0))),
                      this::build);
                })
            .toList();
    if (!ghostOf.equals(List.of(subject.mesh(), scale))) {
      ghostOf = List.of(subject.mesh(), scale);
      ghost =
          subject.mesh().sections().stream()
              .map(
                  each ->
                      StandIn.painted(
                          scale.equals(Vec3.ONE) ? each : each.transformed(Affine.scaling(scale)),
                          GHOST))
              .toList();
    }
  }

  List<Section> hulls() {
    return shown.stream().flatMap(each -> each.sections.stream()).toList();
  }

  List<Section> ghost() {
    return ghost;
  }

  /** How far the exploded view has moved some hulls, on average, in the model's space. */
  Vec3 offset(List<Integer> hulls) {
    return hulls.stream()
        .map(i -> shown.get(i).look.offset.times(1.0 / hulls.size()))
        .reduce(Vec3.ZERO, Vec3::plus);
  }

  /**
   * The middle of a hull where it is drawn, in the model's space; empty where the section hides it.
   */
  Optional<Vec3> middle(int hull) {
    return shown
        .get(hull)
        .solid
        .map(solid -> Bounds.around(solid.points()).centre().plus(shown.get(hull).look.offset));
  }

  /** The nearest hull along a ray of the model's space. */
  Optional<Integer> along(Ray ray) {
    ToDoubleFunction<Shown> distance =
        each ->
            each.solid.stream()
                .flatMap(solid -> solid.faces().stream())
                .mapToDouble(
                    face ->
                        face.distanceAlong(
                            new Ray(ray.origin().minus(each.look.offset), ray.direction())))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    return shown.stream()
        .filter(each -> Double.isFinite(distance.applyAsDouble(each)))
        .min(Comparator.comparingDouble(distance))
        .map(shown::indexOf);
  }

  /**
   * Draws the edges of the whole of a hull, but not the seams within its faces. Shallow edges and
   * those behind are faint.
   */
  void outline(int hull, Affine toWorld, Sketch sketch) {
    Look look = shown.get(hull).look;
    Map<List<Vec3>, Vec3> normals = new HashMap<>();
    Vec3 eye = toWorld.inverse().point(sketch.lens().orbit().pose().position()).minus(look.offset);
    for (Triangle face : whole(look.hull).map(Convex::faces).orElse(List.of())) {
      for (List<Vec3> edge :
          List.of(
              List.of(face.a(), face.b()),
              List.of(face.b(), face.c()),
              List.of(face.c(), face.a()))) {
        Vec3 across = normals.get(List.of(edge.get(1), edge.get(0)));
        normals.put(edge, face.normal());
        if (across != null && across.dot(face.normal()) < 0.9999) {
          Vec3 view = eye.minus(edge.get(0));
          boolean front = view.dot(across) > 0;
          boolean onRim = front != view.dot(face.normal()) > 0;
          boolean bold = onRim || (front && across.dot(face.normal()) < 0.9);
          sketch.line(
              toWorld.point(edge.get(0).plus(look.offset)),
              toWorld.point(edge.get(1).plus(look.offset)),
              Color.gray(1, bold ? 1 : 0.25),
              bold ? 2 : 1);
        }
      }
    }
  }

  /** Away from the model's middle, and all lifted so that none sinks into the ground. */
  private static List<Vec3> offsets(Subject subject, double explosion) {
    List<Vec3> outwards =
        subject.set().hulls().stream()
            .map(
                hull ->
                    Bounds.around(hull.points())
                        .centre()
                        .minus(subject.mesh().bounds().centre())
                        .times(explosion))
            .toList();
    Affine toWorld = subject.toWorld();
    double sunk =
        outwards.stream()
            .mapToDouble(offset -> -toWorld.direction(offset).y())
            .reduce(0, Math::max);
    Vec3 lift = toWorld.inverse().direction(Vec3.UP.times(sunk));
    return outwards.stream().map(lift::plus).toList();
  }

  private Optional<Convex> whole(Hull hull) {
    return Optional.of(hull.points())
        .filter(points -> !points.isEmpty())
        .map(points -> solids.computeIfAbsent(points, Convex::wrapping));
  }

  private Shown build(Look look) {
    Optional<Convex> solid =
        whole(look.hull)
            .flatMap(
                whole ->
                    look.section.isPresent()
                        ? whole.below(look.section.get())
                        : Optional.of(whole));
    Color colour =
        Color.hsb(FIRST_HUE + look.colour * GOLDEN_ANGLE, 0.85, 0.95 - 0.14 * (look.colour % 3));
    return new Shown(
        look,
        solid,
        solid.stream()
            .map(
                each -> {
                  Vec3 middle = Convex.centroid(List.of(each));
                  Affine placed =
                      Affine.of(
                          Pose.ORIGIN.movedBy(middle.times(1 - DRAWN_SIZE).plus(look.offset)),
                          Vec3.ONE.times(DRAWN_SIZE));
                  return each.toSection(Surface.plain("", Theme.colour(colour)))
                      .transformed(Affine.scaling(look.scale).times(placed));
                })
            .toList());
  }
}
