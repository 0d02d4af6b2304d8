package dev.deckle.shared.project;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Objects;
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
   * Changes every player. An instance that would get the same from its prefab is left to it, so
   * that it gains no override.
   */
  public static Project changePlayers(Project project, UnaryOperator<Player> change) {
    Project changed = project;
    for (SceneObject object : players(project)) {
      Player player = object.component(Player.class).orElseThrow();
      Player wanted = change.apply(player);
      if (inherited(object, project)
          .filter(base -> passesOn(base, change.apply(base), player, wanted))
          .isEmpty()) {
        changed = changed.with(object.with(wanted));
      }
    }
    return changed;
  }

  private static Optional<Player> inherited(SceneObject object, Project project) {
    return (object.id().isPart()
            ? project.find(object.id().inner(), SceneObject.class)
            : object
                .component(Instance.class)
                .flatMap(instance -> project.find(instance.prefab(), Prefab.class))
                .flatMap(Prefab::root))
        .flatMap(origin -> origin.component(Player.class));
  }

  /** Whether changing a prefab's player is enough to change an instance's as wanted. */
  private static boolean passesOn(Player base, Player changedBase, Player own, Player wanted) {
    return Descriptor.of(Player.class).fields().stream()
        .allMatch(
            field ->
                Objects.equals(
                    field.read(wanted),
                    field.read(
                        Objects.equals(field.read(own), field.read(base)) ? changedBase : own)));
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
      case SIZE_OVER_LIFE, OPACITY_OVER_LIFE, MASK, OTHER -> null;
    };
  }
}
