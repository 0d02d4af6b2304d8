package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.cut.Shell;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Headroom;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a model's hull sets. All points are in the model's space. */
public final class HullEdits {
  private static final int DECIMALS = 5;
  private static final int CYLINDER_SIDES = 16;

  private HullEdits() {}

  /** Changes the chosen set, so that bodies which name it keep it; or makes the model's first. */
  public static Model change(
      Model model, @Nullable Ref<HullSet> chosen, UnaryOperator<HullSet> change) {
    return model.withHullSets(
        model
            .hullSet(chosen)
            .map(
                set ->
                    Lists.with(model.hullSets(), model.hullSets().indexOf(set), change.apply(set)))
            .orElseGet(() -> Lists.plus(model.hullSets(), change.apply(new HullSet()))));
  }

  /** Adds a set under a free name. */
  public static Model addSet(Model model, HullSet set) {
    return model.withHullSets(
        Lists.plus(
            model.hullSets(), Names.renamed(set, Names.unique(set.name(), model.hullSets()))));
  }

  /**
   * Makes or refills the set that follows the model's collision nodes. With no nodes, nothing
   * changes.
   */
  public static Model takeNodes(Model model, List<Hull> nodes) {
    if (nodes.isEmpty()) {
      return model;
    }
    return model.hullSets().stream()
        .filter(set -> set.origin() == HullSet.Origin.NODES)
        .findFirst()
        .map(old -> change(model, Ref.to(old), set -> set.refilled(nodes, HullSet.Origin.NODES)))
        .orElseGet(
            () ->
                addSet(
                    model,
                    new HullSet(Id.random(), "From the model", List.of())
                        .refilled(nodes, HullSet.Origin.NODES)));
  }

  /**
   * An object on which a set can be edited: one that collides by it, or else one with its model.
   */
  public static Optional<SceneObject> wearer(Project project, HullSet set) {
    List<SceneObject> sameModel =
        project.all(Arrangement.class).stream()
            .flatMap(level -> level.objects().stream())
            .filter(
                object ->
                    project
                        .modelOf(object)
                        .filter(model -> model.hullSets().contains(set))
                        .isPresent())
            .toList();
    return sameModel.stream()
        .filter(
            object ->
                project
                    .modelOf(object)
                    .flatMap(
                        model ->
                            model.hullSet(
                                object.component(Body.class).map(Body::hullSet).orElse(null)))
                    .filter(set::equals)
                    .isPresent())
        .findFirst()
        .or(() -> sameModel.stream().findFirst());
  }

  public static HullSet add(HullSet set, Hull hull) {
    return set.withHulls(Lists.plus(set.hulls(), hull));
  }

  public static Hull round(List<Vec3> points) {
    return new Hull(
        Convex.wrapping(points).points().stream().map(HullEdits::rounded).distinct().toList());
  }

  /** Artists often join several hulls into one collision node. */
  public static List<Hull> roundEachShell(Mesh node) {
    return Shell.allOf(node).stream().map(shell -> round(shell.points())).toList();
  }

  /** In the middle of a model's box, and half its size. */
  public static Hull box(Bounds model) {
    return round(
        model.corners().stream().map(corner -> corner.towards(model.centre(), 0.5)).toList());
  }

  /** In the middle of a model's box, along its longest side. */
  public static Hull cylinder(Bounds model) {
    Vec3 half = halfLength(model).times(0.5);
    Vec3 spoke = half.perpendicular().times(width(model) / 4);
    return round(
        IntStream.range(0, CYLINDER_SIDES)
            .mapToObj(
                i ->
                    model
                        .centre()
                        .plus(Quat.around(half.unit(), 360.0 * i / CYLINDER_SIDES).turn(spoke)))
            .flatMap(point -> Stream.of(point.plus(half), point.minus(half)))
            .toList());
  }

  /**
   * In the middle of a model's box. A capsule lies along as much of its longest side as is hollow.
   */
  public static Probe probe(Mesh model, boolean capsule) {
    if (!capsule) {
      return probe(model.bounds(), 0);
    }
    return Stream.of(0.8, 0.6, 0.4, 0.2)
        .map(share -> probe(model.bounds(), share))
        .filter(probe -> !Headroom.isFilled(probe, model))
        .findFirst()
        .orElseGet(() -> probe(model.bounds(), 0.8));
  }

  private static Probe probe(Bounds model, double shareOfLength) {
    Vec3 half = halfLength(model).times(shareOfLength);
    return new Probe(
        model.centre().minus(half).rounded(3),
        model.centre().plus(half).rounded(3),
        Math.max(0.001, Numbers.round(width(model) / 10, 3)));
  }

  /**
   * Each of some hulls that a plane crosses becomes two. The second halves go last, so that no
   * other changes its colour.
   */
  public static HullSet split(HullSet set, List<Integer> chosen, Plane plane) {
    List<Hull> hulls = new ArrayList<>(set.hulls());
    for (int index : chosen) {
      Hull hull = hulls.get(index);
      List<Hull> halves =
          Hull.solids(List.of(hull)).stream()
              .flatMap(
                  solid ->
                      Stream.of(plane, plane.flipped()).flatMap(side -> solid.below(side).stream()))
              .map(half -> new Hull(round(half.points()).points(), hull.locked()))
              .toList();
      if (halves.size() == 2) {
        hulls.set(index, halves.get(0));
        hulls.add(halves.get(1));
      }
    }
    return set.withHulls(hulls);
  }

  /** One hull round some takes the place of the first of them. It is locked if any was. */
  public static HullSet merge(HullSet set, List<Integer> chosen) {
    List<Hull> parts = chosen.stream().map(set.hulls()::get).toList();
    Hull merged =
        new Hull(
            round(parts.stream().flatMap(part -> part.points().stream()).toList()).points(),
            parts.stream().anyMatch(Hull::locked));
    return set.withHulls(
        Stream.concat(
                Stream.concat(
                    set.hulls().stream().limit(Collections.min(chosen)), Stream.of(merged)),
                remove(set, chosen).hulls().stream().skip(Collections.min(chosen)))
            .toList());
  }

  public static HullSet lock(HullSet set, List<Integer> chosen, boolean locked) {
    return each(set, chosen, hull -> new Hull(hull.points(), locked));
  }

  static HullSet remove(HullSet set, List<Integer> chosen) {
    return set.withHulls(
        IntStream.range(0, set.hulls().size())
            .filter(i -> !chosen.contains(i))
            .mapToObj(set.hulls()::get)
            .toList());
  }

  static HullSet each(HullSet set, List<Integer> chosen, UnaryOperator<Hull> change) {
    return set.withHulls(
        IntStream.range(0, set.hulls().size())
            .mapToObj(
                i -> chosen.contains(i) ? change.apply(set.hulls().get(i)) : set.hulls().get(i))
            .toList());
  }

  static Vec3 rounded(Vec3 point) {
    return point.rounded(DECIMALS);
  }

  private static Vec3 halfLength(Bounds box) {
    int longest =
        Stream.of(1, 0, 2).max(Comparator.comparingDouble(box.size()::axis)).orElseThrow();
    return Vec3.ZERO.withAxis(longest, box.size().axis(longest) / 2);
  }

  /** Its second longest side, which a flat model has too. */
  private static double width(Bounds box) {
    return IntStream.range(0, 3).mapToDouble(box.size()::axis).sorted().toArray()[1];
  }
}
