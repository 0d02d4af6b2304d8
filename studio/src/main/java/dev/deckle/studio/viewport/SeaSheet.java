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
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.Box;

/**
 * An endless sea, as a sheet that keeps under the camera. It is a flat box, since JavaFX would draw
 * a rectangle into a texture with a pixel for each metre.
 */
final class SeaSheet extends Box {
  private static final double OPACITY = 0.8;

  private final PhongMaterial water = new PhongMaterial();

  SeaSheet() {
    super(2, 0, 2);
    setMaterial(water);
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
          water.setDiffuseColor(
              Theme.colour(object.component(Water.class).orElseThrow().colour())
                  .deriveColor(0, 1, OPACITY, OPACITY));
          getTransforms()
              .setAll(
                  FxMeshes.transform(
                      Affine.of(
                          new Pose(
                              orbit.target().withAxis(1, object.placement().position().y()),
                              Quat.NONE),
                          Vec3.ONE.times(Math.max(700, 10 * orbit.distance())))));
        });
  }
}
