package dev.deckle.runtime.run;

import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Progress;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.replay.Recorder;
import dev.deckle.runtime.replay.Replay;
import dev.deckle.runtime.save.SavedGame;
import dev.deckle.runtime.save.Saves;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.validation.Validation;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game, and all that goes with playing it. It must be used on the thread that made it. Its save
 * is thrown away unless it is told where to keep it.
 */
public final class Run implements AutoCloseable {
  /** A whole world is too much to write on every tick. */
  private static final long TICKS_BETWEEN_WORLDS = Simulation.ticks(5);

  private final Project stored;
  private final Start start;
  private final Game game;
  private final Notices notices = new Notices();
  private @Nullable Autopilot autopilot;
  private @Nullable Replay replay;
  private @Nullable Recorder recorder;
  private @Nullable Saves saves;
  private InputFrame newest;
  private final Menus menus = new Menus(this);
  private PlayerSettings settings = PlayerSettings.NONE;

  /** What the settings' file has for each switch that is set for this run alone. */
  private final Map<Setting, Boolean> overruled = new EnumMap<>(Setting.class);

  private boolean hasProgress;

  /** What happened behind the title, which is told with the next tick. */
  private List<SimEvent> unheard = List.of();

  /** The key of a built-in menu's button that has actions for the game. */
  private @Nullable String relayed;

  private long unsavedTicks;
  private @Nullable World savedWorld;

  /** Steered by a person. */
  public Run(Project stored, Meshes meshes, Start start) {
    this.stored = stored;
    this.start = start;
    game = new Game(stored, meshes, start);
    newest = InputFrame.idle(game.startingLook());
  }

  /** The playthrough may have errors, which fail it at once. */
  public static Run following(
      Project stored, Meshes meshes, Playthrough playthrough, String languageTag) {
    Id level =
        stored
            .find(playthrough.level(), Level.class)
            .or(() -> stored.find(stored.settings().firstLevel(), Level.class))
            .orElseThrow()
            .id();
    Run run = new Run(stored, meshes, Start.fresh(level, languageTag));
    run.autopilot = new Autopilot(playthrough, run.game);
    Validation.beforePlay(stored, meshes).stream()
        .filter(
            problem ->
                problem.isError() && playthrough.id().text().equals(problem.place().subject()))
        .findFirst()
        .ifPresent(run.autopilot::refuse);
    return run;
  }

  /**
   * Goes on from a save, and keeps to it. One whose world cannot be put back is set aside for the
   * one before it.
   */
  public static Run resuming(
      Project stored,
      Meshes meshes,
      Saves saves,
      @Nullable Id level,
      String languageTag,
      long seed) {
    SavedGame saved = saves.game();
    Run run;
    try {
      run =
          new Run(
              stored,
              meshes,
              saved.start(
                  stored, level == null ? saved.levelIn(stored) : level, languageTag, seed));
    } catch (Refusal damaged) {
      if (saved.world() == null) {
        throw damaged;
      }
      saves.setGameAside(damaged);
      return resuming(stored, meshes, saves, level, languageTag, seed);
    }
    run.saveTo(saves);
    return run;
  }

  public static Run repeating(Project stored, Meshes meshes, Replay replay) {
    Run run = new Run(stored, meshes, replay.start());
    run.replay = replay;
    return run;
  }

  /** Before the first tick. */
  public void recordTo(Path file) {
    recorder = new Recorder(file, stored, start, game);
  }

  public void saveTo(Saves kept) {
    saves = kept;
    settings = kept.settings();
    hasProgress = kept.game().isBegun();
  }

  /**
   * A level that starts afresh gets its first tick behind the title, so that what its rules hide is
   * never seen.
   */
  public void openTitle() {
    if (game.time() == 0) {
      unheard = game.step(newest);
    }
    menus.obey(WorkMenus.Command.TITLE);
  }

  public Menus menus() {
    return menus;
  }

  public PlayerSettings settings() {
    return settings;
  }

  public void choose(PlayerSettings changed) {
    overruled.keySet().removeIf(setting -> changed.isOn(setting) != settings.isOn(setting));
    settings = changed;
    if (saves != null) {
      PlayerSettings kept = changed;
      for (Map.Entry<Setting, Boolean> entry : overruled.entrySet()) {
        kept = kept.with(entry.getKey(), entry.getValue());
      }
      saves.keep(kept);
    }
  }

  /**
   * Sets a switch for this run alone, as the command line does. It is kept only if the player then
   * changes it.
   */
  public void overrule(Setting setting, boolean on) {
    overruled.putIfAbsent(setting, settings.isOn(setting));
    settings = settings.with(setting, on);
  }

  /** Shows one of the built-in notices, and logs it with a detail. */
  public void tell(String key, String detail) {
    notices.tell(key, detail, game.texts().language());
  }

  /** Stops showing one of them, if it is still there. */
  public void withdraw(String key) {
    notices.withdraw(key);
  }

  /** Whether a rule has quit, or the player has. */
  public boolean hasQuit() {
    return game.hasQuit() || menus.hasQuit();
  }

  /**
   * Takes the place of a tick while a built-in menu is open, and says whether a widget was used.
   */
  public boolean tickMenus(MenuInput input) {
    save();
    notices.tick(saves);
    return menus.step(input);
  }

  /** It goes into the next input, so that a recording has it. */
  void relay(String widgetKey) {
    relayed = widgetKey;
  }

  boolean canContinue() {
    return hasProgress;
  }

  /** A recording ends here, since what follows has another start. */
  void startOver() {
    close();
    if (saves != null) {
      saves.startOver();
    }
    unheard = List.of();
    game.startOver();
  }

  /** Restart it and change its language through the run, so that those are recorded and saved. */
  public Game game() {
    return game;
  }

  /** Whether a person steers. */
  public boolean isLive() {
    return autopilot == null && replay == null;
  }

  /** The input of the last tick. */
  public InputFrame newest() {
    return newest;
  }

  /**
   * Advances one tick and returns what happened in it; empty once the run is over.
   *
   * @param person asked only where a person steers
   */
  public Optional<List<SimEvent>> tick(Supplier<InputFrame> person) {
    Optional<InputFrame> input =
        autopilot != null
            ? autopilot.next()
            : replay != null ? replay.next(game) : Optional.of(person.get());
    if (input.isEmpty() || game.hasQuit()) {
      return Optional.empty();
    }
    newest = relayed == null ? input.get() : input.get().with(MenuInput.relaying(relayed));
    relayed = null;
    if (recorder != null) {
      recorder.beforeTick(newest);
    }
    Optional<LevelEnds.Outcome> outcome = game.outcome();
    List<SimEvent> happened = game.step(newest);
    List<SimEvent> events =
        unheard.isEmpty() ? happened : Stream.concat(unheard.stream(), happened.stream()).toList();
    unheard = List.of();
    // Looking at a menu that the title has opened is not yet a game to continue.
    hasProgress |=
        !(game.standsStill() || newest.menu().holds(MenuInput.Key.RELAYED))
            || !game.progress().equals(Progress.NONE);
    Lists.ofType(events, SimEvent.MenuAsked.class).forEach(asked -> menus.obey(asked.command()));
    if (saves != null) {
      if (++unsavedTicks >= TICKS_BETWEEN_WORLDS
          || game.world() != savedWorld
          || !game.level().keepsWorld()
          || !game.outcome().equals(outcome)) {
        save();
      }
    }
    notices.tick(saves);
    return Optional.of(events);
  }

  private void save() {
    if (saves != null && hasProgress && unsavedTicks > 0) {
      unsavedTicks = 0;
      savedWorld = game.world();
      saves.keep(SavedGame.of(game));
    }
  }

  /**
   * Plays as fast as it can, with nobody at the controls.
   *
   * @param mostTicks after which to stop, if the run is not over by then
   */
  public void hurry(long mostTicks) {
    long ticks = 0;
    while (ticks < mostTicks && tick(() -> InputFrame.idle(game.startingLook())).isPresent()) {
      ticks++;
    }
  }

  public void restart() {
    if (recorder != null) {
      recorder.beforeRestart();
    }
    game.restart();
  }

  public void setLanguage(String tag) {
    game.setLanguage(tag);
    if (recorder != null) {
      recorder.languageChosen(tag);
    }
    choose(settings.with(Setting.LANGUAGE, tag));
  }

  /** What to draw over everything else. */
  public List<Layer> notices() {
    return notices.layers(game.texts().language());
  }

  /** How the playthrough has gone so far, if one steers. */
  public Optional<TestReport.Run> result() {
    return Optional.ofNullable(autopilot).map(Autopilot::result);
  }

  /** Saves, and ends the recording. Closing again does nothing. */
  @Override
  public void close() {
    save();
    Recorder open = recorder;
    recorder = null;
    if (open != null) {
      open.close();
    }
  }
}
