package dev.deckle.studio.edit;

import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Landmark;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;

/** Lays terrains in levels, ready to be played on. */
public final class Valleys {
  /** In metres. The land stays this far under a floor that is there already. */
  private static final double SUNK = 0.05;

  private static final double CLEARING = 24;

  private static final double HAZE_START = 80;
  private static final double HAZE = 320;

  private Valleys() {}

  /** Gives an object a terrain and a sea, and lowers it until the ground is where it stood. */
  public static SceneObject laying(Terrain terrain, SceneObject blank, Project project) {
    double floor =
        terrain.canBeLaid()
            ? terrain.land(curve -> project.find(curve, Curve.class)).heightAt(Vec3.ZERO)
            : 0;
    return blank
        .placed(
            new Placement()
                .at(blank.placement().position().minus(Vec3.UP.times(floor + SUNK)).rounded(3)))
        .with(Descriptor.with(new Landscape(), "terrain", Ref.to(terrain)))
        .with(Descriptor.with(new Water(), "endless", true));
  }

  /**
   * A wooded valley with a level clearing under the player, and fog and a bend that hide its far
   * end.
   */
  static Project add(Project project, Arrangement level, SceneObject blank, ModelEdits models) {
    Prefab pine = Names.renamed(new Prefab(), Names.unique("Pine", project.all(Prefab.class)));
    Terrain terrain =
        Descriptor.with(
            Descriptor.with(
                NewObjects.asset(Terrain.class, project),
                "scatter",
                List.of(Descriptor.with(new Scatter(), "prefab", Ref.to(pine)))),
            "landmarks",
            List.of(new Landmark(null, 0, 0, 0, 0, CLEARING, true)));
    Placement foot =
        level.objects().stream()
            .filter(object -> object.has(Player.class))
            .findFirst()
            .map(new Family(level)::inWorld)
            .orElse(blank)
            .placement();
    return models
        .addShape(
            project,
            pine,
            new SceneObject(Id.random(), pine.name(), new Placement(), List.of()),
            "Pine",
            FlightShapes.pine())
        .with(terrain)
        .with(hazy(level).with(laying(terrain, blank.placed(foot), project)));
  }

  /**
   * Fog that was chosen for a yard would hide a valley. A thinner one is kept, and so is any bend.
   */
  private static Arrangement hazy(Arrangement arrangement) {
    if (!(arrangement instanceof Level level)) {
      return arrangement;
    }
    Fog fog = level.sky().fog();
    if (fog.start() + fog.distance() < HAZE_START + HAZE) {
      fog = Descriptor.with(Descriptor.with(fog, "start", HAZE_START), "distance", HAZE);
    }
    Bend bend = level.sky().bend().drop() == 0 ? new Bend(2, 60) : level.sky().bend();
    return Descriptor.with(
        level, "sky", Descriptor.with(Descriptor.with(level.sky(), "fog", fog), "bend", bend));
  }
}
