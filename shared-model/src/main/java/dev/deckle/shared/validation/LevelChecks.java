package dev.deckle.shared.validation;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.IntStream;

/** Checks that the objects of each level can work together. */
record LevelChecks(Project project, Findings findings) {
  private static final double SMALLEST_SCALE = 1e-6;

  void run() {
    for (Level level : project.all(Level.class)) {
      List<SceneObject> players =
          level.objects().stream().filter(object -> object.has(Player.class)).toList();
      if (players.isEmpty()) {
        findings.error(
            level, "It has no player. Add one from the outline's Add menu.", Fix.ADD_PLAYER);
      }
      players.stream()
          .skip(1)
          .forEach(
              extra ->
                  findings.error(
                      extra,
                      "The level already has a player, "
                          + Words.quoted(players.get(0).name())
                          + ". Remove one."));
    }
    for (Arrangement level : project.all(Arrangement.class)) {
      Family family = new Family(level);
      level.objects().stream()
          .filter(family::isInRing)
          .forEach(
              object ->
                  findings.error(
                      object,
                      "It is its own parent, or its parent's. Take it out with Edit › Unparent."));
      level.objects().forEach(this::check);
    }
  }

  private void check(SceneObject object) {
    Vec3 scale = object.placement().scale();
    if (IntStream.range(0, 3).anyMatch(axis -> Math.abs(scale.axis(axis)) < SMALLEST_SCALE)) {
      findings.error(object, "Its scale is zero on an axis. Give it a size.", Fix.RESET_SCALE);
    }
    for (Component component : object.components()) {
      component.needs().stream()
          .filter(needed -> !object.has(needed))
          .forEach(
              needed ->
                  findings.error(
                      object,
                      Words.label(component.getClass())
                          + " needs a "
                          + Words.label(needed)
                          + " component too. Add one.",
                      Fix.ADD_NEEDED));
    }
    object.component(Body.class).ifPresent(body -> check(object, body));
    object.component(Player.class).ifPresent(player -> check(object, player));
  }

  private void check(SceneObject object, Body body) {
    if (object.has(Player.class) || object.has(Tool.class)) {
      findings.error(object, "The player and tools cannot have a Body. Remove it.");
    }
    if (project.find(body.hullSet(), HullSet.class).isPresent()) {
      project
          .modelOf(object)
          .filter(model -> model.hullSet(body.hullSet()).isEmpty())
          .ifPresent(
              model ->
                  findings.error(
                      object,
                      "Its hull set belongs to another model. Choose one of "
                          + Words.quoted(model.name())
                          + "."));
    }
  }

  private void check(SceneObject object, Player player) {
    if (player.height() < 2 * player.radius()) {
      findings.error(
          object, "The player is wider than tall. Make the radius at most half the height.");
    }
  }
}
