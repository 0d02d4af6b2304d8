package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Keeping;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.menu.ControlNames;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Dubbing;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Texts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a project that has no errors. It must be stepped on the thread that made it. */
public final class Game {
  private final Meshes meshes;
  private final Variables variables;
  private final Chance random;
  private final Trace trace = new Trace();
  private final Set<String> wonLevels = new LinkedHashSet<>();
  private final List<String> faults = new ArrayList<>();
  private Resolution resolution;
  private String languageTag;
  private Texts texts;
  private Texts.@Nullable Rewording controls;
  private @Nullable Project dubbed;
  private Attempt attempt;
  private Quat startingLook;
  @Nullable Pose viewer;
  private int wins;
  private int losses;

  public Game(Project stored, Meshes meshes, Start start) {
    resolution = Resolution.of(stored);
    this.meshes = meshes;
    languageTag = start.languageTag();
    texts = stored.texts(languageTag);
    variables = new Variables(resolution.project(), start.progress());
    random = new Chance(start.seed());
    attempt =
        new Attempt(
            resolution.project(),
            resolution.project().find(start.level(), Level.class).orElseThrow(),
            meshes,
            variables,
            random,
            trace);
    Pose from = start.from();
    startingLook = from == null ? world().presence().look() : from.rotation();
    if (from != null) {
      world().teleport(world().player(), from);
      world()
          .presence()
          .seat()
          .ifPresent(
              ridden -> {
                world().teleport(ridden, from);
                Voyage.of(ridden)
                    .takeOff(
                        Course.of(from.ahead().direction()).heading(),
                        ridden.settings(Projectile.class));
              });
    }
    Keepsakes kept = start.world();
    if (kept != null && level().keepsWorld()) {
      restore(kept);
    }
  }

  /**
   * @throws Refusal where the save is not one that a game could have written
   */
  private void restore(Keepsakes kept) {
    for (Keeping.Keeper keeper : world().keeping().keepers()) {
      try {
        kept.part(keeper.name()).ifPresent(keeper.restore());
      } catch (RuntimeException damaged) {
        throw new Refusal(
            Place.of("save"),
            "Its part " + Words.quoted(keeper.name()) + " could not be put back: " + damaged);
      }
    }
    world().finishRestoring();
    startingLook = requireNonNullElse(attempt.restoredLook, startingLook);
  }

  /** The world as it is now, by the names of its parts. Nothing in it changes afterwards. */
  public SortedMap<String, Object> keep() {
    SortedMap<String, Object> parts = new TreeMap<>();
    world().keeping().keepers().forEach(keeper -> parts.put(keeper.name(), keeper.keep().get()));
    return parts;
  }

  /** With an empty save and a fixed seed. */
  public Game(Project stored, Meshes meshes, Level level, String languageTag) {
    this(stored, meshes, Start.fresh(level.id(), languageTag));
  }

  /** With its prefab instances expanded. */
  public Project project() {
    return resolution.project();
  }

  public Level level() {
    return attempt.level;
  }

  /** A new object after each restart and each change of level. */
  public World world() {
    return attempt.stage.world;
  }

  /** Where the player looks at the start of the level. */
  public Quat startingLook() {
    return startingLook;
  }

  /**
   * They name the usual keys, until the game is {@linkplain #nameControls told} of a player's own.
   */
  public Texts texts() {
    return texts.reworded(controls != null ? controls : ControlNames.usual(project(), texts));
  }

  /** Only what is shown reads these, so they never change a run. */
  public void nameControls(Texts.Rewording names) {
    controls = names;
  }

  /** Seconds since the level started. */
  public double time() {
    return attempt.stage.time();
  }

  /** The names of the levels in which a win action has run. */
  public List<String> wonLevels() {
    return List.copyOf(wonLevels);
  }

  /** How the level that is being played has ended, if it has. */
  public Optional<LevelEnds.Outcome> outcome() {
    return Optional.ofNullable(attempt.outcome);
  }

  public int wins() {
    return wins;
  }

  public int losses() {
    return losses;
  }

  /** Whether one of the game's own menus stopped the world in the last tick. */
  public boolean standsStill() {
    return attempt.stage.still;
  }

  public boolean hasQuit() {
    return attempt.quit;
  }

  /** What the save file should hold. It is the same object until that changes. */
  public Progress progress() {
    return variables.progress();
  }

  /** The loops and the runaway spawning that have been stopped, with the names of their rules. */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  /** What is drawn over the world now. */
  public List<Layer> layers() {
    return attempt.layers(texts());
  }

  /** What the first hand is on, unless a menu has the controls or the level has ended. */
  public Optional<Touch> touch() {
    return touch(0);
  }

  public Optional<Touch> touch(int hand) {
    return attempt.touch(hand);
  }

  /** A new object with each new {@link #world}. */
  public Screens screens() {
    return attempt.screens;
  }

  public List<Watched> watched() {
    return variables.watched(world(), attempt.stage::name);
  }

  /** Tracing changes nothing in the game. */
  public void trace(@Nullable Consumer<TraceLine> listener) {
    trace.listen(listener);
  }

  /** Works out a condition that has no self or other. Even one that uses chance changes nothing. */
  public Verdict check(Condition condition) {
    long before = random.state;
    Verdict verdict =
        new Conditions(attempt.stage, new Cast(attempt.stage, Type.NOTHING, null, null))
            .check(condition);
    random.state = before;
    return verdict;
  }

  /**
   * A number that stands for the state of play. Two runs that agree have the same one on every
   * tick.
   */
  public long digest() {
    Digest digest = new Digest();
    digest.add(level().id().text()).add(attempt.stage.tick).add(random.state).add(wins).add(losses);
    world().entities().forEach(entity -> digest.add(entity.id().text()).add(entity.pose()));
    attempt.stage.screens.forEach(screen -> digest.add(screen.text()));
    world().hidden().forEach(entity -> digest.add(entity.id().text()));
    watched().forEach(variable -> digest.add(variable.value()));
    return digest.value();
  }

  public void setLanguage(String tag) {
    languageTag = tag;
    texts = project().texts(tag);
    dubbed = null;
  }

  /**
   * The project with the pictures and sounds of the player's language. Only what is seen and heard
   * reads it.
   */
  public Project dubbed() {
    if (dubbed == null) {
      dubbed = Dubbing.of(project(), languageTag);
    }
    return dubbed;
  }

  /** What a rule has switched the view to; empty for the player's eyes. */
  public Optional<Entity> camera() {
    return Optional.ofNullable(attempt.camera)
        .flatMap(
            camera ->
                world().inPlay(camera.id()).filter(entity -> entity.source().has(Viewpoint.class)));
  }

  /**
   * Takes an edited project, which must have no errors, without stopping. Curves, timelines,
   * strings, materials, rules and the values of components change at once. Objects that were added,
   * moved or deleted wait for a restart.
   */
  public void update(Project stored) {
    Resolution next = resolution.next(stored);
    next.project()
        .find(level().id(), Level.class)
        .ifPresent(
            level -> {
              resolution = next;
              dubbed = null;
              texts = stored.texts(languageTag);
              variables.update(project());
              attempt.update(project(), level);
            });
  }

  /** The level's, as timelines have changed it. */
  public Sky sky() {
    return world().ambience().of(level().sky());
  }

  /** The level's, as timelines have changed them. */
  public Filters filters() {
    return world().ambience().of(level().filters());
  }

  /** Where a preview is seen from, until it switches to a camera. */
  public Optional<Pose> viewer() {
    return Optional.ofNullable(viewer);
  }

  /** Starts a level with nothing kept from before. */
  Attempt rehearse(Id level) {
    variables.forget();
    random.state = 1;
    begin(level);
    return attempt;
  }

  /** Forgets the save and every variable, and begins the first level. */
  public void startOver() {
    variables.forget();
    begin(requireNonNull(project().settings().firstLevel()).id());
  }

  public void restart() {
    begin(level().id());
  }

  /** Advances one tick, and returns what happened in it. */
  public List<SimEvent> step(InputFrame input) {
    boolean open = attempt.outcome == null;
    List<SimEvent> events = attempt.step(input);
    Lists.ofType(events, SimEvent.Stopped.class).forEach(fault -> faults.add(fault.message()));
    if (open && attempt.outcome == LevelEnds.Outcome.WON) {
      wonLevels.add(level().name());
      wins++;
    }
    losses += open && attempt.outcome == LevelEnds.Outcome.LOST ? 1 : 0;
    if (attempt.nextLevel != null && !attempt.quit) {
      begin(attempt.nextLevel);
    }
    return events;
  }

  private void begin(Id level) {
    attempt =
        new Attempt(
            project(),
            project().find(level, Level.class).orElseThrow(),
            meshes,
            variables,
            random,
            trace);
    startingLook = world().presence().look();
  }
}
