package dev.deckle.studio.edit;

import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;

/** The objects in the Add menu that work as soon as they are placed. */
public enum ReadyMade {
  COLLECTIBLE,
  ZONE,
  LIGHT,
  CAMERA,
  SCISSORS;

  private static final double EYE_LEVEL = 1.7;

  /**
   * Adds it to a level or a prefab, with any model that it needs. The object stands on the floor,
   * and has no components yet.
   */
  public Project add(Project project, Arrangement level, SceneObject blank, ModelEdits models) {
    return switch (this) {
      case COLLECTIBLE ->
          models.addDrawn(
              project, level, raised(blank, 0.9).with(new Collectible()), "Coin", BlockOut.coin());
      case ZONE -> project.with(level.with(blank.with(new Zone())));
      case LIGHT -> project.with(level.with(raised(blank, EYE_LEVEL).with(new Light())));
      case CAMERA -> project.with(level.with(raised(blank, EYE_LEVEL).with(new Viewpoint())));
      case SCISSORS -> project.with(level.with(blank.with(new Scissors())));
    };
  }

  private static SceneObject raised(SceneObject object, double height) {
    Placement placement = object.placement();
    return object.placed(placement.at(placement.position().plus(Vec3.UP.times(height)).rounded(3)));
  }
}
