package dev.deckle.studio.tool;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.util.List;
import java.util.Optional;

/** Where the player is put, to play from the Scene view's camera. */
public record Foothold(Document document) {
  private static final int STEPS = 8;
  private static final double CLEARANCE = 0.05;

  /**
   * With their eyes at the camera, from where they drop to the ground. A camera that is over the
   * void gives way to the nearest ground on the way to what it looks at. Empty where there is none.
   */
  public Optional<Pose> under(Orbit orbit) {
    // In a side-on level the camera is never in the player's plane, so they start across from what
    // it looks at.
    Optional<Double> plane = plane();
    Vec3 target = plane.map(z -> orbit.target().withAxis(2, z)).orElse(orbit.target());
    Pose camera =
        plane.isPresent()
            ? new Pose(target.plus(Vec3.UP), Quat.NONE)
            : orbit.withFlat(false).pose();
    Picking picking = new Picking(document);
    double eyeHeight =
        document
            .shown(Level.class)
            .flatMap(Player::in)
            .flatMap(object -> object.component(Player.class))
            .orElseGet(Player::new)
            .eyeHeight();
    List<SceneObject> solid =
        document.family().flattened().objects().stream()
            .filter(object -> object.has(Body.class) || object.has(Landscape.class))
            .toList();
    Optional<Ground> land = Ground.in(document);
    for (int step = 0; step <= STEPS; step++) {
      Vec3 wanted =
          camera
              .position()
              .towards(target.withAxis(1, camera.position().y()), (double) step / STEPS);
      Vec3 eyes =
          wanted.withAxis(
              1,
              Math.max(
                  wanted.y(),
                  land.stream()
                      .flatMapToDouble(each -> each.heightAt(wanted).stream())
                      .map(height -> height + eyeHeight + CLEARANCE)
                      .findFirst()
                      .orElse(wanted.y())));
      Optional<Picking.Hit> ground =
          picking.nearest(solid.stream(), new Ray(eyes, Vec3.UP.negated()));
      if (ground.isPresent()) {
        double drop = Math.min(eyeHeight, ground.get().distance() - CLEARANCE);
        return Optional.of(new Pose(eyes.minus(Vec3.UP.times(drop)), camera.rotation()));
      }
    }
    return Optional.empty();
  }

  /** The Z that the player keeps to, where the level that is shown is side-on. */
  public Optional<Double> plane() {
    return document
        .shown(Level.class)
        .flatMap(Player::in)
        .map(document.family()::inWorld)
        .filter(
            object ->
                object
                    .component(Player.class)
                    .filter(player -> player.view() == Player.View.SIDE_ON)
                    .isPresent())
        .map(object -> object.placement().position().z());
  }
}
