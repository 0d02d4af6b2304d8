package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Verdict;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Expect;
import dev.deckle.shared.playthrough.ExpectLevel;
import dev.deckle.shared.playthrough.ExpectLoss;
import dev.deckle.shared.playthrough.ExpectNear;
import dev.deckle.shared.playthrough.ExpectPieces;
import dev.deckle.shared.playthrough.ExpectQuit;
import dev.deckle.shared.playthrough.ExpectText;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Expectation;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.Layer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The steps that wait for something. Each says what is still amiss, or nothing once it holds. */
final class Expectations {
  /** How long an expectation may take to come true, in seconds of game time. */
  static final int PATIENCE = 15;

  private final Game game;
  private int wins;
  private int losses;

  /**
   * A win or a loss that no step has expected yet. It may have been in the level before this one.
   */
  private boolean won;

  private boolean lost;

  Expectations(Game game) {
    this.game = game;
    wins = game.wins();
    losses = game.losses();
  }

  static double patience(Expectation step) {
    return step instanceof WaitUntil wait ? wait.time() : step instanceof Expect ? 0 : PATIENCE;
  }

  /** Called after every tick. */
  void notice() {
    won |= game.wins() > wins;
    lost |= game.losses() > losses;
    wins = game.wins();
    losses = game.losses();
  }

  /** From now on, only winning the level that is being played counts. */
  void forgetEarlierLevels() {
    won = false;
  }

  Optional<String> shortfall(Expectation step) {
    if (step instanceof ExpectPieces expected) {
      return pieces(expected);
    }
    if (step instanceof ExpectNear expected) {
      return near(expected);
    }
    if (step instanceof ExpectText expected) {
      return text(game.texts().get(requireNonNull(expected.string())));
    }
    if (step instanceof Expect expected) {
      return condition(expected.condition(), "expected it to hold");
    }
    if (step instanceof WaitUntil wait) {
      return condition(wait.condition(), "expected it to come true");
    }
    if (step instanceof ExpectLevel expected) {
      Level level = game.project().find(expected.level(), Level.class).orElseThrow();
      boolean there = game.level().id().equals(level.id());
      won &= !there;
      return unless(there, "expected to be in " + Words.quoted(level.name()));
    }
    if (step instanceof ExpectWin) {
      boolean holds = won || game.outcome().equals(Optional.of(LevelEnds.Outcome.WON));
      won = false;
      return unless(holds, "expected the level to be won");
    }
    if (step instanceof ExpectQuit) {
      return unless(game.hasQuit(), "expected the game to quit");
    }
    if (step instanceof ExpectLoss) {
      boolean holds = lost;
      lost = false;
      return unless(holds, "expected the level to be lost");
    }
    throw new IllegalArgumentException("Nothing runs the step " + step);
  }

  private Optional<String> condition(Condition condition, String expected) {
    Verdict verdict = game.check(condition);
    return verdict.holds()
        ? Optional.empty()
        : Optional.of(expected + ", but " + verdict.reason().get());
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
    List<String> shown =
        Layer.texts(
            Stream.concat(
                    game.layers().stream(),
                    game
                        .screens()
                        .aim()
                        .map(aim -> game.screens().shown(aim.sign(), game.texts()))
                        .stream())
                .toList());
    // A variable's name in braces stands for whatever its value is.
    Pattern wanted =
        Pattern.compile(
            Arrays.stream(text.split("\\{[^{}]+}", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*")),
            Pattern.DOTALL);
    return unless(
        shown.stream().anyMatch(wanted.asMatchPredicate()),
        "expected "
            + Words.quoted(text)
            + " on the screen, but it showed "
            + (shown.isEmpty()
                ? "no text"
                : shown.stream().map(Words::quoted).collect(Collectors.joining(" and "))));
  }

  private static Optional<String> unless(boolean holds, String shortfall) {
    return holds ? Optional.empty() : Optional.of(shortfall);
  }
}
