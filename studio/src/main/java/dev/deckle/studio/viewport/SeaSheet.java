package dev.deckle.studio.viewport;

import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Theme;
import java.util.Optional;
import javafx.scene.shape.Rectangle;

/** An endless sea, as a sheet that keeps under the camera. */
final class SeaSheet extends Rectangle {
  private static final double OPACITY = 0.8;

  SeaSheet() {
    super(-1, -1, 2, 2);
    setSmooth(false);
  }

  /** The object that has one, in the world's space. */
  static Optional<SceneObject> in(Family family) {
    return family.flattened().objects().stream()
        .filter(object -> object.component(Water.class).filter(Water::endless).isPresent())
        .findFirst();
  }

  void show(Family family, Orbit orbit) {
    Optional<SceneObject> sea = in(family).filter(object -> !object.hiddenInStudio());
    setVisible(sea.isPresent());
    sea.ifPresent(
        object -> {
          setFill(
              Theme.colour(object.component(Water.class).orElseThrow().colour())
                  .deriveColor(0, 1, 1, OPACITY));
          getTransforms()
              .setAll(
                  FxMeshes.transform(
                      Affine.of(
                          new Pose(
                              orbit.target().withAxis(1, object.placement().position().y()),
                              Quat.around(Vec3.RIGHT, -90)),
                          Vec3.ONE.times(Math.max(700, 10 * orbit.distance())))));
        });
  }
}
