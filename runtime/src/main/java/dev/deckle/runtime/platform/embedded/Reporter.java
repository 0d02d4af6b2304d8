package dev.deckle.runtime.platform.embedded;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.schema.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a run's trace, and says how the run stands. */
final class Reporter {
  /** A runaway rule writes tens of thousands of lines in one tick, of which the last are kept. */
  private static final int MOST_LINES = 1000;

  /** In metres. A flatter jump curve is a designer's way of having no jump. */
  private static final double LEAST_JUMP = 0.01;

  private final int number;
  private final Playback playback;
  private final Deque<TraceLine> lines = new ArrayDeque<>();

  /** Faults that newer lines have pushed out, which must be told all the same. */
  private final List<TraceLine> faults = new ArrayList<>();

  private @Nullable World world;
  private int skipped;

  Reporter(int number, Playback playback) {
    this.number = number;
    this.playback = playback;
    playback.game().trace(this::hear);
  }

  int number() {
    return number;
  }

  FromPlayer.Report take() {
    markNewAttempt();
    Game game = playback.game();
    Player player = game.world().player().settings(Player.class);
    FromPlayer.Report report =
        new FromPlayer.Report(
            number,
            game.level().name(),
            game.time(),
            game.outcome().orElse(null),
            new Pose(game.world().player().pose().position(), playback.newest().head().rotation()),
            game.world().presence().view(),
            player
                .arc(curve -> game.project().find(curve, Curve.class))
                .filter(arc -> arc.apex(JumpArc.FULL_HOLD) > LEAST_JUMP)
                .isPresent(),
            player.crouches(),
            game.world().presence().seat().isPresent(),
            Stream.concat(faults.stream(), lines.stream()).toList(),
            skipped,
            game.watched(),
            playback.run().result().orElse(null));
    lines.clear();
    faults.clear();
    skipped = 0;
    return report;
  }

  private void hear(TraceLine line) {
    markNewAttempt();
    keep(line);
  }

  /** Times start again from 0 with each go at a level, which would be puzzling unannounced. */
  private void markNewAttempt() {
    Game game = playback.game();
    if (world != game.world()) {
      world = game.world();
      keep(
          new TraceLine(
              0,
              TraceLine.Kind.EVENT,
              true,
              "Playing " + Words.quoted(game.level().name()),
              game.level().id().text()));
    }
  }

  private void keep(TraceLine line) {
    lines.add(line);
    if (lines.size() > MOST_LINES) {
      TraceLine oldest = lines.remove();
      if (oldest.kind() == TraceLine.Kind.FAULT) {
        faults.add(oldest);
      } else {
        skipped++;
      }
    }
  }
}
