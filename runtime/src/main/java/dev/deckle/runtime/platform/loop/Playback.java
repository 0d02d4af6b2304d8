package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.audio.Cues;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.screen.Layer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the ticks that the clock is owed, and sounds what happens in them. */
public final class Playback implements AutoCloseable {
  /** After a longer stall the game slows down, so that catching up cannot stall it again. */
  private static final double LONGEST_FRAME = 0.25;

  private static final long FAULT_TICKS = Simulation.ticks(8);

  private final Run run;
  private final MouseAndKeys controls = new MouseAndKeys();
  private @Nullable Cues cues;
  private World world;
  private double owed;
  private double share = 1;
  private long ticks;
  private boolean over;
  private String fault = "";
  private long faultUntil;

  public Playback(Run run) {
    this.run = run;
    world = game().world();
    controls.look(game().startingLook());
  }

  public Run run() {
    return run;
  }

  public Game game() {
    return run.game();
  }

  public MouseAndKeys controls() {
    return controls;
  }

  /** Whether a rule has quit, or whatever steers has come to its end. */
  public boolean isOver() {
    return over;
  }

  public void advance(double seconds) {
    for (owed += Math.min(seconds, LONGEST_FRAME);
        owed >= Simulation.TICK;
        owed -= Simulation.TICK) {
      tick();
    }
    share = owed / Simulation.TICK;
  }

  public void tick() {
    if (over) {
      return;
    }
    if (ticks++ == 0) {
      cues = Cues.open().orElse(null);
    }
    Optional<List<SimEvent>> events = run.tick(() -> controls.take(inputs()));
    over = events.isEmpty();
    share = 1;
    events.orElse(List.of()).forEach(this::present);
    followWorld();
  }

  public void restart() {
    run.restart();
    followWorld();
  }

  @Override
  public void close() {
    if (cues != null) {
      cues.close();
    }
    run.close();
  }

  /** How far the clock is between the last two ticks. */
  double share() {
    return share;
  }

  /** A person's is ahead of the simulation's, so that looking never lags. */
  public InputFrame newest() {
    return run.isLive() ? controls.peek(inputs()) : run.newest();
  }

  /** The game's own layers, under the last fault while that is new. */
  public List<Layer> layers() {
    return ticks < faultUntil
        ? Lists.plus(
            game().layers(), new Layer.Caption(fault, 0.88, 0.038, new Colour(0xffd166), 1))
        : game().layers();
  }

  private void present(SimEvent event) {
    if (event instanceof SimEvent.Stopped stopped) {
      fault = stopped.message();
      faultUntil = ticks + FAULT_TICKS;
    }

    if (event instanceof SimEvent.PlayerFaces faces) {
      controls.look(faces.look());
    }
    if (cues != null) {
      cues.play(event);
    }
  }

  private void followWorld() {
    if (world != game().world()) {
      world = game().world();
      controls.look(game().startingLook());
    }
  }

  private List<InputAction> inputs() {
    return game().project().settings().inputs();
  }
}
