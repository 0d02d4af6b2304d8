package dev.deckle.studio.tool;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what a ray meets among a level's objects, on their real triangles. */
public record Picking(Document document) {
  /** Where a ray meets an object. */
  public record Hit(SceneObject object, Vec3 point, double distance) {}

  public Optional<Hit> nearest(Ray ray) {
    return document.shown(Level.class).stream()
        .flatMap(level -> level.objects().stream())
        .flatMap(object -> on(object, ray).stream())
        .min(Comparator.comparingDouble(Hit::distance));
  }

  public Optional<Hit> on(SceneObject object, Ray ray) {
    Affine toModel = object.placement().toWorld().inverse();
    return document
        .meshOf(object)
        .map(
            mesh ->
                mesh.distanceAlong(
                    new Ray(toModel.point(ray.origin()), toModel.direction(ray.direction()))))
        .filter(Double::isFinite)
        .map(distance -> new Hit(object, ray.at(distance), distance));
  }

  /** Where something dropped along a ray would land: on an object, on the ground, or just ahead. */
  public Vec3 landing(Ray ray, double fallback) {
    return nearest(ray)
        .map(Hit::point)
        .or(() -> ray.meet(new Plane(Vec3.ZERO, Vec3.UP)))
        .filter(point -> point.distance(ray.origin()) < 10 * fallback)
        .orElse(ray.at(fallback));
  }

  /** An object's box in its own space: its model's, its zone's, its player's, or a token one. */
  public Bounds localBounds(SceneObject object) {
    return document
        .meshOf(object)
        .map(Mesh::bounds)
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
