package dev.deckle.studio.tool;

import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Lowers objects until they rest on what is under them. */
public record Floor(Document document) {
  /**
   * How many of an object's lowest corners feel for the floor, and of its highest for what falls.
   */
  private static final int FEELERS = 48;

  /** In metres. Positions are rounded to this, so what rests may be this far in. */
  private static final double SLACK = 0.001;

  /**
   * One that is sunk into the floor by less than half its height is lifted out. With no floor, it
   * goes to zero.
   */
  public SceneObject drop(SceneObject object, List<SceneObject> falling) {
    List<SceneObject> solid =
        document.family().withDescendants(List.of(object)).stream()
            .map(document.family()::inWorld)
            .filter(each -> document.meshOf(each).isPresent())
            .toList();
    List<Vec3> corners =
        (solid.isEmpty() ? List.of(object) : solid)
            .stream()
                .flatMap(this::corners)
                .distinct()
                .sorted(Comparator.comparingDouble(Vec3::y))
                .toList();
    Bounds box = Bounds.around(corners);
    List<SceneObject> others = under(box, falling);
    double fall =
        Stream.of(
                gapsBelow(corners, box, others),
                gapsAbove(others, box, solid),
                gapsToLand(corners, falling))
            .flatMapToDouble(gaps -> gaps)
            .min()
            .orElse(box.min().y());
    return object.placed(
        object.placement().at(object.placement().position().minus(Vec3.UP.times(fall)).rounded(3)));
  }

  private List<SceneObject> under(Bounds box, List<SceneObject> falling) {
    Picking picking = new Picking(document);
    Set<Id> moving =
        document.family().withDescendants(falling).stream()
            .map(SceneObject::id)
            .collect(Collectors.toSet());
    Bounds shaft = shaft(box);
    return picking
        .visible()
        .filter(other -> !moving.contains(other.id()) && !other.has(Landscape.class))
        .filter(other -> shaft.meets(picking.bounds(List.of(other))))
        .toList();
  }

  /** However deep it is buried in a terrain, it is lifted out. */
  private DoubleStream gapsToLand(List<Vec3> corners, List<SceneObject> falling) {
    return Ground.in(document)
        .filter(
            ground ->
                !ground.owner().hiddenInStudio()
                    && falling.stream().noneMatch(each -> each.id().equals(ground.owner().id())))
        .stream()
        .flatMapToDouble(
            ground ->
                corners.stream()
                    .limit(FEELERS)
                    .flatMapToDouble(
                        corner ->
                            ground.heightAt(corner).stream().map(height -> corner.y() - height)));
  }

  /** From the lowest corners of what falls, down to the others. */
  private DoubleStream gapsBelow(List<Vec3> corners, Bounds box, List<SceneObject> others) {
    return Stream.concat(
            Stream.of(box.centre().withAxis(1, box.min().y())), corners.stream().limit(FEELERS))
        .flatMapToDouble(
            corner ->
                heightsMet(others, new Ray(corner.withAxis(1, box.centre().y()), Vec3.UP.negated()))
                    .map(height -> corner.y() - height));
  }

  /**
   * From the highest corners of the others, up to what falls, since they may be smaller than it.
   */
  private DoubleStream gapsAbove(List<SceneObject> others, Bounds box, List<SceneObject> solid) {
    return others.stream()
        .filter(other -> document.meshOf(other).isPresent())
        .flatMap(
            other ->
                corners(other)
                    .filter(shaft(box.grown(-SLACK))::contains)
                    .distinct()
                    .sorted(Comparator.comparingDouble(Vec3::y).reversed())
                    .limit(FEELERS))
        .flatMapToDouble(
            corner ->
                heightsMet(solid, new Ray(corner.minus(Vec3.UP.times(SLACK)), Vec3.UP))
                    .map(height -> height - corner.y()));
  }

  private DoubleStream heightsMet(List<SceneObject> objects, Ray ray) {
    return objects.stream()
        .flatMap(object -> new Picking(document).on(object, ray).stream())
        .mapToDouble(hit -> hit.point().y());
  }

  /** The space that a box passes through as it falls. */
  private static Bounds shaft(Bounds box) {
    return box.with(box.min().withAxis(1, Double.NEGATIVE_INFINITY));
  }

  private Stream<Vec3> corners(SceneObject object) {
    return document
        .meshOf(object)
        .map(Mesh::points)
        .orElseGet(() -> new Picking(document).localBounds(object).corners())
        .stream()
        .map(object.placement().toWorld()::point);
  }
}
