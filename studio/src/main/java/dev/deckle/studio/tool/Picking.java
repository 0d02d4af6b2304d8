package dev.deckle.studio.tool;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what a ray meets among a level's objects, on their real triangles. */
public record Picking(Document document) {
  private static final int SPOTS_TRIED = 40;

  /** Where a ray meets an object. */
  public record Hit(SceneObject object, Vec3 point, double distance) {}

  /** The objects of the level that is shown, in the world's space, less those that are hidden. */
  public Stream<SceneObject> visible() {
    return document.family().flattened().objects().stream()
        .filter(object -> !object.hiddenInStudio());
  }

  public Optional<Hit> nearest(Ray ray) {
    return nearest(visible(), ray);
  }

  public Optional<Hit> nearest(Stream<SceneObject> among, Ray ray) {
    return among
        .flatMap(object -> on(object, ray).stream())
        .min(Comparator.comparingDouble(Hit::distance));
  }

  public Optional<Hit> on(SceneObject object, Ray ray) {
    Affine toWorld = object.placement().toWorld();
    return document
        .meshOf(object)
        .map(mesh -> distance(mesh, toWorld, ray))
        .or(
            () ->
                document
                    .figurineOf(object)
                    .flatMap(
                        figurine ->
                            figurine.atRest().stream()
                                .map(
                                    part ->
                                        distance(
                                            part.mesh(), toWorld.times(part.toCompanion()), ray))
                                .min(Comparator.naturalOrder())))
        .filter(Double::isFinite)
        .or(
            () ->
                Ground.of(object, document.project()).flatMap(ground -> ground.distanceAlong(ray)))
        .map(distance -> new Hit(object, ray.at(distance), distance));
  }

  private static double distance(Mesh mesh, Affine toWorld, Ray ray) {
    Affine toModel = toWorld.inverse();
    return mesh.distanceAlong(
        new Ray(toModel.point(ray.origin()), toModel.direction(ray.direction())));
  }

  /** Where something dropped on a pixel would land: on an object, on the ground, or in mid-air. */
  public Vec3 landing(Lens lens, Pixel pixel) {
    Ray ray = lens.ray(pixel);
    Orbit orbit = lens.orbit();
    return nearest(ray)
        .map(Hit::point)
        .or(() -> ray.meet(new Plane(Vec3.ZERO, Vec3.UP)))
        .filter(point -> point.distance(orbit.target()) < 10 * orbit.distance())
        .orElse(ray.at(orbit.eyeDistance()));
  }

  /**
   * A place near the middle of the view where something of a radius would stand clear of the rest.
   */
  public Vec3 freeSpot(Lens lens, double radius) {
    double reach = lens.orbit().distance();
    // Ground and backdrops are under or round everything, so they do not count as being in the way.
    List<Bounds> taken =
        visible()
            .map(object -> bounds(List.of(object)))
            .filter(box -> box.size().horizontal().length() < reach)
            .toList();
    return IntStream.range(0, SPOTS_TRIED)
        .mapToObj(i -> landing(lens, spiral(lens, i)))
        .filter(
            spot ->
                taken.stream()
                    .noneMatch(
                        box ->
                            Math.abs(spot.x() - box.centre().x()) < radius + box.size().x() / 2
                                && Math.abs(spot.z() - box.centre().z())
                                    < radius + box.size().z() / 2))
        .findFirst()
        .orElseGet(() -> landing(lens, lens.centre()));
  }

  private static Pixel spiral(Lens lens, int turn) {
    double out = 0.4 * Math.sqrt((double) turn / SPOTS_TRIED);
    return new Pixel(
        lens.width() * (0.5 + out * Math.cos(turn * 2.4)),
        lens.height() * (0.5 + out * Math.sin(turn * 2.4)));
  }

  /** An object's box in its own space: its model's, its zone's, its player's, or a token one. */
  public Bounds localBounds(SceneObject object) {
    return document
        .meshOf(object)
        .map(Mesh::bounds)
        .or(() -> object.component(Water.class).filter(water -> !water.endless()).map(Water::box))
        .or(() -> document.figurineOf(object).map(Figurine::bounds))
        .or(() -> object.component(Zone.class).map(zone -> Bounds.centred(zone.size())))
        .or(
            () ->
                object
                    .component(Player.class)
                    .map(
                        player ->
                            new Bounds(
                                new Vec3(-player.radius(), 0, -player.radius()),
                                new Vec3(player.radius(), player.height(), player.radius()))))
        .orElse(Bounds.centred(Vec3.ONE.times(0.4)));
  }

  public Bounds bounds(List<SceneObject> objects) {
    return Bounds.around(
        objects.stream()
            .flatMap(
                object ->
                    localBounds(object).corners().stream().map(object.placement().toWorld()::point))
            .toList());
  }
}
