package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Focus;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.screen.shown.Layer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs the ticks that the clock is owed, and sounds what happens in them. */
public final class Playback implements AutoCloseable {
  /** After a longer stall the game slows down, so that catching up cannot stall it again. */
  private static final long LONGEST_FRAME = 250_000_000;

  private static final long FAULT_TICKS = Simulation.ticks(8);

  private final Run run;
  private final MouseAndKeys controls = new MouseAndKeys();
  private final Soundtrack sound;
  private World world;

  /**
   * The moment of the last tick, by {@link System#nanoTime}, and the moment that the clock has been
   * followed to.
   */
  private long clock;

  private long followed;
  private double share = 1;
  private long ticks;
  private boolean over;
  private Consumer<SimEvent> ear;
  private String fault = "";
  private long faultUntil;

  public Playback(Run run, Speakers speakers) {
    this.run = run;
    sound = new Soundtrack(game(), speakers);
    ear = sound::hear;
    world = game().world();
    controls.look(game().startingLook());
  }

  public Run run() {
    return run;
  }

  public Game game() {
    return run.game();
  }

  public Soundtrack sound() {
    return sound;
  }

  /** Once a frame, after its ticks. */
  public void mixSound(Mixer.Pause pause) {
    sound.mixAt(System.nanoTime(), newest().head().rotation(), pause);
  }

  public MouseAndKeys controls() {
    return controls;
  }

  /** Whether a rule has quit, or whatever steers has come to its end. */
  public boolean isOver() {
    return over;
  }

  /** Goes on from a moment, with nothing owed for the time before it. */
  public void resumeAt(long moment) {
    clock = moment;
    followed = moment;
  }

  /**
   * Runs the ticks up to a moment. Each hears only the keys up to its own, so the frame rate
   * changes nothing.
   */
  public void advanceTo(long moment) {
    if (moment - followed <= 0) {
      return;
    }
    clock += Math.max(0, moment - followed - LONGEST_FRAME);
    followed = moment;
    while (moment - clock >= TimedKeys.TICK) {
      clock += TimedKeys.TICK;
      controls.catchUp(clock);
      play();
    }
    share = (double) (moment - clock) / TimedKeys.TICK;
  }

  /** One tick, apart from the clock. */
  public void tick() {
    controls.catchUp(System.nanoTime());
    play();
  }

  /** Gives the game's events to something other than the soundtrack. */
  public void divertSound(Consumer<SimEvent> to) {
    ear = to;
  }

  /** Presses the back button of the game's own menu, and says whether there was one to press. */
  public boolean goBack(long moment) {
    boolean there = game().screens().menu(game().texts()).flatMap(Focus::backOf).isPresent();
    if (there) {
      controls.set(MenuInput.Key.BACK, true, moment);
      controls.set(MenuInput.Key.BACK, false, moment);
    }
    return there;
  }

  /** Whether a person is in one of the game's own menus, and so needs a pointer. */
  public boolean needsPointer() {
    return run.isLive() && game().screens().menu().isPresent();
  }

  private void play() {
    if (over) {
      return;
    }
    ticks++;
    Optional<List<SimEvent>> events = run.tick(() -> controls.frame(world.view(), inputs()));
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
    sound.close();
    run.close();
  }

  /** How far the clock is between the last two ticks. */
  double share() {
    return share;
  }

  /** A person's is ahead of the simulation's, so that looking never lags. */
  public InputFrame newest() {
    return run.isLive() ? controls.frame(world.view(), inputs()) : run.newest();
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
    ear.accept(event);
  }

  private void followWorld() {
    if (world != game().world()) {
      sound.leaveLevel();
      world = game().world();
      controls.look(game().startingLook());
    }
  }

  private List<InputAction> inputs() {
    return game().project().settings().inputs();
  }
}
