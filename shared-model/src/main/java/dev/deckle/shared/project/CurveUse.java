package dev.deckle.shared.project;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player that moves by a curve. */
public record CurveUse(SceneObject object, Player player, CurveRole role) {
  /** Those in levels come before those in prefabs. */
  public static List<CurveUse> of(Curve curve, Project project) {
    return players(project).stream()
        .flatMap(
            object -> {
              Player player = object.component(Player.class).orElseThrow();
              return Stream.of(CurveRole.values())
                  .filter(role -> Ref.to(curve).equals(reference(player, role)))
                  .map(role -> new CurveUse(object, player, role));
            })
        .toList();
  }

  /** Every object that is a player, in levels and then in prefabs. */
  public static List<SceneObject> players(Project project) {
    return Stream.<Arrangement>concat(
            project.all(Level.class).stream(), project.all(Prefab.class).stream())
        .flatMap(level -> level.objects().stream())
        .filter(object -> object.has(Player.class))
        .toList();
  }

  /**
   * Changes every player, in levels and prefabs alike, so that instances stay like their prefabs.
   */
  public static Project changePlayers(Project project, UnaryOperator<Player> change) {
    Project changed = project;
    for (SceneObject object : players(project)) {
      changed =
          changed.with(object.with(change.apply(object.component(Player.class).orElseThrow())));
    }
    return changed;
  }

  /** The same player's curve for a role. */
  public Optional<Curve> curve(CurveRole wanted, Project project) {
    return project.find(reference(player, wanted), Curve.class);
  }

  private static @Nullable Ref<Curve> reference(Player player, CurveRole role) {
    return switch (role) {
      case JUMP -> player.jumpCurve();
      case FALL -> player.fallCurve();
      case CROUCH -> player.crouchCurve();
      case STAND -> player.standCurve();
      case OTHER -> null;
    };
  }
}
