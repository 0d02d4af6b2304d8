package dev.deckle.runtime.game;

import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.validation.Fixes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A terrain with what stands on it, in a real game with no rules, for the studio's preview. */
public final class Overlook {

  /** In metres: how far off a thing is half hidden, where no level says. */
  private static final double CLEAR = 1500;

  private final Game game;

  /**
   * The level lends its sky, its bend and its sea, and nothing else that is in it. With none, it is
   * a clear day over a flat sea.
   */
  public Overlook(
      Project stored,
      Meshes meshes,
      Id terrain,
      @Nullable Id level,
      double distance,
      double fieldOfView) {
    Project project = Resolution.of(stored).project();
    Optional<Level> lender =
        Optional.ofNullable(level).flatMap(id -> project.find(id, Level.class));
    List<SceneObject> objects =
        new ArrayList<>(
            List.of(
                object(
                    new Vec3(0, 0, -distance),
                    Descriptor.with(
                        Descriptor.with(Fixes.player(project), "view", Player.View.FIRST_PERSON),
                        "fieldOfView",
                        fieldOfView)),
                object(
                    Vec3.ZERO,
                    Descriptor.with(new Landscape(), "terrain", new Ref<Terrain>(terrain)))));
    objects.addAll(
        lender
            .map(Overlook::seasOf)
            .orElseGet(
                () -> List.of(object(Vec3.ZERO, Descriptor.with(new Water(), "endless", true)))));
    Level bare =
        Descriptor.with(lender.orElseGet(Overlook::clearDay), "id", Id.random())
            .withObjects(objects)
            .withRules(List.of());
    game =
        new Game(
            Rehearsal.script(stored).with(bare), meshes, bare, stored.settings().sourceLanguage());
  }

  /** The game before its first tick, with the chunks that the player starts among. */
  public Game seenFrom(Pose eye) {
    game.viewer = eye;
    return game;
  }

  private static Level clearDay() {
    return Descriptor.with(
        new Level(),
        "sky",
        Descriptor.with(new Sky(), "fog", Descriptor.with(new Fog(), "distance", CLEAR)));
  }

  private static List<SceneObject> seasOf(Level level) {
    List<SceneObject> placed = new Family(level).flattened().objects();
    double land =
        placed.stream()
            .filter(each -> each.has(Landscape.class))
            .mapToDouble(each -> each.placement().position().y())
            .findFirst()
            .orElse(0);
    return placed.stream()
        .flatMap(
            each ->
                each.component(Water.class).filter(Water::endless).stream()
                    .map(sea -> object(Vec3.UP.times(each.placement().position().y() - land), sea)))
        .toList();
  }

  private static SceneObject object(Vec3 position, Component component) {
    return new SceneObject().placed(new Placement().at(position)).with(component);
  }
}
