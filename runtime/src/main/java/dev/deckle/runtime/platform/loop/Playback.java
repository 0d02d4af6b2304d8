package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Focus;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.present.audio.Hearing;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.menu.ControlNames;
import dev.deckle.shared.menu.Keymap;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the ticks that the clock is owed, and sounds what happens in them. */
public final class Playback implements AutoCloseable {
  /** After a longer stall the game slows down, so that catching up cannot stall it again. */
  private static final long LONGEST_FRAME = 250_000_000;

  private static final long FAULT_TICKS = Simulation.ticks(8);

  private static final String PAD_LOST = "pad.lost";

  /** Makes a controller vibrate, with a strength up to 1. */
  public interface Haptics {
    void pulse(boolean left, double strength, double seconds);
  }

  private final Run run;
  private final Devices controls = new Devices(this::keymap);
  private final Soundtrack sound;
  private final List<Coach> coaches;
  private World world;
  private Keymap keymap = new Keymap(PlayerSettings.NONE, List.of());
  private @Nullable Project mapped;
  private PadState pad = PadState.AT_REST;
  private long padMoment = System.nanoTime();
  private long trackedMoment = System.nanoTime();
  private @Nullable Haptics haptics;
  private @Nullable Pose wornHead;
  private boolean menuWasOpen;
  private boolean wasAtTitle;

  /** What was pressed for a binding. It does nothing else until it has been let go. */
  private @Nullable Enum<?> taken;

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
    coaches = List.of(new Coach(run, controls, 0), new Coach(run, controls, 1));
    ear = sound::hear;
    if (run.isLive()) {
      game()
          .nameControls(
              (key, text) ->
                  text.contains(ControlNames.PREFIX) ? controlNames().of(key, text) : text);
    }
    world = game().world();
    controls.look(game().startingLook());
    controls.pointing().follow(world);
  }

  public Run run() {
    return run;
  }

  public Game game() {
    return run.game();
  }

  /** Takes a key, a mouse button or a gamepad's button, at a moment by {@link System#nanoTime}. */
  public void press(Enum<?> key, boolean down, long moment) {
    if (key.equals(taken)) {
      taken = down ? key : null;
    } else if (down && run.menus().isWaitingForPress()) {
      taken = key;
      run.menus().press(key);
    } else {
      controls.set(key, down, moment);
    }
  }

  /**
   * A gamepad has been unplugged, or its battery is flat. That pauses, if it was being played with.
   */
  public void losePad() {
    if (controls.device() == Keymap.Device.GAMEPAD) {
      pause();
      run.tell(PAD_LOST, "unplugged while in use");
    }
  }

  /** Takes a gamepad's state, once a frame. */
  public void steer(PadState now, long moment) {
    for (PadButton button : PadButton.values()) {
      if (now.held().contains(button) != pad.held().contains(button)) {
        press(button, now.held().contains(button), moment);
      }
    }
    if (now.start() && !pad.start()) {
      if (run.menus().isOpen()) {
        goBack(moment);
      } else {
        pause();
      }
    }
    controls.lean(now, Math.min(Math.max(0, moment - padMoment), LONGEST_FRAME) / 1e9);
    pad = now;
    padMoment = moment;
  }

  /**
   * Gives the controls to a headset, whose controllers are told what to feel; or with null, back to
   * the screen.
   */
  public void wear(@Nullable Haptics controllers) {
    haptics = controllers;
    wornHead = null;
    Quat look = newest().head().rotation();
    Rig rig = controllers == null ? null : new Rig(run);
    controls.wear(rig);
    run.menus().wear(rig == null ? null : rig::recentre);
    controls.look(look);
  }

  /** Takes a headset's tracking, once a frame. The main hand's menu button pauses and goes back. */
  public void steer(Tracking now, long moment) {
    Rig rig = controls.rig().orElseThrow();
    boolean menuWasDown = rig.wand(0).menu();
    controls.track(
        now,
        Math.min(Math.max(0, moment - trackedMoment), LONGEST_FRAME) / 1e9,
        moment,
        game().screens().aimingHand());
    trackedMoment = moment;
    if (rig.wand(0).menu() && !menuWasDown && !goBack(moment)) {
      pause();
    }
  }

  /** Opens the pause menu, unless one of the built-in menus is open already. */
  public void pause() {
    if (!run.menus().isOpen()) {
      run.menus().obey(WorkMenus.Command.PAUSE);
      followMenus();
    }
  }

  public Soundtrack sound() {
    return sound;
  }

  /** Once a frame, after its ticks. */
  public void mixSound(Mixer.Pause pause) {
    Hearing chosen = Hearing.of(run.settings());
    Mixer.Pause held =
        pause == Mixer.Pause.NONE && run.menus().isOpen() ? Mixer.Pause.WORLD : pause;
    if (wornHead == null) {
      sound.setHearing(chosen);
      sound.mixAt(System.nanoTime(), newest().head().rotation(), held);
    } else {
      sound.setHearing(chosen.inHeadset());
      sound.mixAt(System.nanoTime(), wornHead, held);
    }
  }

  /** Where a headset has just been drawn from, which is where it hears from. */
  void listenFrom(Pose head) {
    wornHead = head;
  }

  public Devices controls() {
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
    share =
        run.menus().isOpen() || game().standsStill()
            ? 1
            : (double) (moment - clock) / TimedKeys.TICK;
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

  /**
   * Goes back in a built-in menu, or presses the back button of the game's own. Says whether there
   * was either to do.
   */
  public boolean goBack(long moment) {
    if (run.menus().isOpen()) {
      run.menus().obey(WorkMenus.Command.BACK);
      followMenus();
      return true;
    }
    boolean there = game().screens().menu(game().texts()).flatMap(Focus::backOf).isPresent();
    if (there) {
      controls.set(MenuInput.Key.BACK, true, moment);
      controls.set(MenuInput.Key.BACK, false, moment);
    }
    return there;
  }

  /** Whether a person is in a menu, and so needs a pointer. */
  public boolean needsPointer() {
    return run.isLive() && isInMenu();
  }

  /** Whether a person builds, and so needs a pointer outside the menus too. */
  public boolean pointsAtLevel() {
    return run.isLive() && controls.pointing().isInUse();
  }

  boolean isInMenu() {
    return run.menus().isOpen() || game().screens().menu().isPresent();
  }

  private void play() {
    if (over) {
      return;
    }
    followMenus();
    if (run.menus().isOpen()) {
      if (run.tickMenus(newest().menu())) {
        sound.click();
      }
      over = run.hasQuit();
    } else {
      ticks++;
      Optional<List<SimEvent>> events = run.tick(this::newest);
      over = events.isEmpty();
      events.orElse(List.of()).forEach(this::present);
      if (run.isLive()) {
        coaches.forEach(Coach::watch);
      }
    }
    share = 1;
    followWorld();
    controls.setWheelRolls(world.inHand().filter(tool -> tool.source().has(Brush.class)).isEmpty());
    controls.ride(world.presence());
    controls.carry(
        world
            .hands()
            .using(0)
            .filter(touch -> touch.manner() == Interactive.Manner.HOLD)
            .isPresent(),
        world.presence().view());
    followMenus();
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
    return run.isLive() ? controls.frame(world.presence().view()) : run.newest();
  }

  /**
   * A built-in menu; or the game's own layers, under the subtitles, and the last fault while that
   * is new.
   */
  public List<Layer> layers() {
    Optional<ShownScreen> menu = run.menus().shown();
    if (menu.isPresent()) {
      return List.of(menu.get());
    }
    List<Layer> layers = new ArrayList<>(game().layers());
    if (run.isLive() && controls.rig().isEmpty()) {
      coaches.get(0).prompts(keymap()).map(Layer.Aside::new).ifPresent(layers::add);
    }
    String said = sound.subtitles();
    if (!said.isEmpty()) {
      layers.add(Layer.Caption.subtitle(said));
    }
    if (ticks < faultUntil) {
      layers.add(new Layer.Caption(fault, 0.88, 0.038, new Colour(0xffd166), 1));
    }
    return layers;
  }

  /** The prompts that stand over a tracked hand, and so are none of the layers. */
  Optional<ShownScreen> promptsAt(int hand) {
    return coaches.get(hand).prompts(keymap());
  }

  private void present(SimEvent event) {
    if (event instanceof SimEvent.Stopped stopped) {
      fault = stopped.message();
      faultUntil = ticks + FAULT_TICKS;
    }

    if (event instanceof SimEvent.PlayerFaces faces) {
      controls.look(faces.look());
    }
    if (event instanceof SimEvent.Felt felt && haptics != null) {
      haptics.pulse(
          controls.rig().orElseThrow().isLeft(felt.hand()), felt.strength(), felt.seconds());
    }
    ear.accept(event);
  }

  private void followWorld() {
    if (world != game().world()) {
      sound.leaveLevel();
      world = game().world();
      controls.pointing().follow(world);
      controls.look(game().startingLook());
    }
  }

  /** No key is carried into a menu, or out of one. */
  private void followMenus() {
    if (run.menus().isOpen() != menuWasOpen) {
      menuWasOpen = !menuWasOpen;
      run.withdraw(PAD_LOST);
      controls.letGo();
    }
    if (run.menus().isAtTitle() != wasAtTitle) {
      wasAtTitle = !wasAtTitle;
      sound.atTitle(wasAtTitle);
    }
  }

  /** For the device that the player touched last. */
  private ControlNames controlNames() {
    Project project = game().project();
    Texts texts = project.texts(game().texts().language().tag());
    return controls
        .rig()
        .map(rig -> ControlNames.inHeadset(project, texts, rig.map(), run.settings()))
        .orElseGet(
            () ->
                ControlNames.atScreen(
                    project, texts, keymap(), controls.device(), run.menus()::machine));
  }

  @SuppressWarnings("ReferenceEquality") /* Only a live edit makes another project. */
  private Keymap keymap() {
    if (mapped != game().project()) {
      mapped = game().project();
      keymap = Keymap.of(run.settings(), mapped);
    } else if (!keymap.settings().equals(run.settings())) {
      keymap = keymap.with(run.settings());
    }
    return keymap;
  }
}
