package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Notices what takes the player off their course: a loss, another level, a restart, a menu or being
 * moved.
 */
final class Surprises {
  /** In metres; further than anyone walks or falls in one tick. */
  private static final double LEAP = 1.5;

  /** How welcome a surprise is. */
  enum Kind {
    PROGRESS,
    SETBACK,
    LOSS
  }

  record Surprise(Kind kind, String words) {}

  private final Game game;
  private World world;
  private Id level;
  private Vec3 feet;
  private int losses;
  private int wins;
  private boolean inMenu;

  Surprises(Game game) {
    this.game = game;
    world = game.world();
    level = game.level().id();
    feet = world.player().pose().position();
    losses = game.losses();
    wins = game.wins();
  }

  /** The player has teleported there, which is no surprise. */
  void expectAt(Vec3 landing) {
    feet = landing;
  }

  /** What has happened in the tick since this was last asked. */
  Optional<Surprise> next() {
    Vec3 now = game.world().player().pose().position();
    Optional<Surprise> surprise = Optional.ofNullable(compare(now));
    world = game.world();
    level = game.level().id();
    feet = now;
    losses = game.losses();
    wins = game.wins();
    inMenu = game.screens().menu().isPresent();
    return surprise;
  }

  private @Nullable Surprise compare(Vec3 now) {
    if (game.losses() > losses) {
      return new Surprise(Kind.LOSS, "the level was lost at " + feet.rounded(2));
    }
    if (!game.level().id().equals(level)) {
      return new Surprise(Kind.PROGRESS, "the game went to " + Words.quoted(game.level().name()));
    }
    Kind kind = game.wins() > wins ? Kind.PROGRESS : Kind.SETBACK;
    if (game.hasQuit()) {
      return new Surprise(kind, "the game quit");
    }
    if (game.world() != world) {
      return new Surprise(kind, "the level started again, with the player at " + feet.rounded(2));
    }
    Screen menu = inMenu ? null : game.screens().menu().orElse(null);
    if (menu != null) {
      return new Surprise(Kind.PROGRESS, "the menu " + Words.quoted(menu.name()) + " opened");
    }
    return now.distance(feet) > LEAP
        ? new Surprise(
            kind, "the player was moved from " + feet.rounded(2) + " to " + now.rounded(2))
        : null;
  }
}
