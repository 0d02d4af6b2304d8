package dev.deckle.studio.editor.curve;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Ref;
import java.util.List;

/** What a project's players use a curve for, which decides the figures that are worth showing. */
enum CurveRole {
  JUMP,
  FALL,
  UNUSED;

  static CurveRole of(Curve curve, Project project) {
    List<Player> players =
        project.all(Level.class).stream()
            .flatMap(level -> Player.in(level).stream())
            .flatMap(object -> object.component(Player.class).stream())
            .toList();
    Ref<Curve> reference = Ref.to(curve);
    if (players.stream().anyMatch(player -> reference.equals(player.fallCurve()))) {
      return FALL;
    }
    return players.stream().anyMatch(player -> reference.equals(player.jumpCurve()))
        ? JUMP
        : UNUSED;
  }

  String describe(Curve curve) {
    return switch (this) {
      case JUMP ->
          "The player jumps "
              + Numbers.brief(
                  curve.keys().stream().mapToDouble(Key::value).max().orElse(0) - curve.valueAt(0),
                  2)
              + " m. After "
              + Numbers.brief(curve.duration(), 2)
              + " s the fall curve takes over.";
      case FALL ->
          "The player falls "
              + Numbers.brief(curve.valueAt(0) - curve.valueAt(curve.duration()), 2)
              + " m in "
              + Numbers.brief(curve.duration(), 2)
              + " s, and then goes on at "
              + Numbers.brief(-curve.finalSlope(), 1)
              + " m/s.";
      case UNUSED ->
          "Nothing uses this curve. Select the player to choose it as their jump or fall.";
    };
  }
}
