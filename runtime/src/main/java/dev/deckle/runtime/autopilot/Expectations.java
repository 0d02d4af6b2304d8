package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.ExpectNear;
import dev.deckle.shared.playthrough.ExpectPieces;
import dev.deckle.shared.playthrough.ExpectText;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Layer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The steps that wait for something. Each says what is still amiss, or nothing once it holds. */
record Expectations(Game game) {
  Optional<String> shortfall(Step step) {
    if (step instanceof ExpectPieces expected) {
      return pieces(expected);
    }
    if (step instanceof ExpectNear expected) {
      return near(expected);
    }
    if (step instanceof ExpectText expected) {
      return text(game.texts().get(requireNonNull(expected.string())));
    }
    if (step instanceof ExpectWin) {
      return unless(!game.wonLevels().isEmpty(), "expected the level to be won");
    }
    throw new IllegalArgumentException("Nothing runs the step " + step);
  }

  private Optional<String> pieces(ExpectPieces expected) {
    List<Entity> pieces = game.world().piecesOf(requireNonNull(expected.object()));
    long loose = pieces.stream().filter(Entity::isLoose).count();
    long held = pieces.size() - loose;
    return unless(
        held == expected.held() && loose == expected.loose(),
        "expected "
            + expected.held()
            + " held and "
            + expected.loose()
            + " loose, but found "
            + held
            + " held and "
            + loose
            + " loose");
  }

  private Optional<String> near(ExpectNear expected) {
    Optional<Vec3> nearest =
        game.world().piecesOf(requireNonNull(expected.object())).stream()
            .map(Entity::middle)
            .min(Comparator.comparingDouble(expected.point()::distance));
    return unless(
        nearest.filter(at -> at.distance(expected.point()) <= expected.within()).isPresent(),
        "expected it within "
            + Numbers.brief(expected.within())
            + " m of "
            + expected.point()
            + ", but it "
            + nearest.map(at -> "was at " + at).orElse("was gone"));
  }

  private Optional<String> text(String text) {
    return unless(
        Lists.ofType(game.layers(), Layer.Caption.class).stream()
            .anyMatch(caption -> caption.text().equals(text) && caption.opacity() > 0.5),
        "expected " + Words.quoted(text) + " on the screen");
  }

  private static Optional<String> unless(boolean holds, String shortfall) {
    return holds ? Optional.empty() : Optional.of(shortfall);
  }
}
