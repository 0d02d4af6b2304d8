package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Keeping;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.look.SwitchCamera;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.menu.OpenNote;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Cancel;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.GoToListedLevel;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.TimelineOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One go at one level: all that a restart throws away. */
final class Attempt {

  private static final double FADE_SECONDS = 0.25;

  /** As a share of the picture's height. It leaves room for a caption of two lines. */
  private static final double ABOVE_PARTY_BAR = 0.195;

  final Stage stage;
  private final Trace trace;
  final Timelines timelines;
  private final Signals signals;
  private final Rules rules;
  final Screens screens;
  Level level;
  @Nullable Ref<Thing> camera;
  LevelEnds.@Nullable Outcome outcome;

  /** The level to start when the tick is over. */
  @Nullable Id nextLevel;

  boolean quit;

  /** Steps the timeline that the studio previews, in a level that therefore never ends. */
  @Nullable Runnable rehearsal;

  private long lostTick;
  private long restartTick = Long.MAX_VALUE;
  private @Nullable Said said;

  /** Where the player looked in the save, until the first tick. */
  @Nullable Quat restoredLook;

  record Kept(long tick, Quat look, List<Id> screens, @Nullable Id camera, boolean won) {}

  private record Said(Ref<StringKey> string, Cast cast, long untilTick) {}

  Attempt(
      Project project,
      Level level,
      Meshes meshes,
      Variables variables,
      Random random,
      Trace trace) {
    this.level = level;
    this.trace = trace;
    variables.begin(level.id());
    stage = new Stage(new Simulation(project, level, meshes, random, Mechanics.ORDER), variables);
    timelines = new Timelines(new Enactment.Theatre(stage, trace, () -> this.level, this::perform));
    signals = new Signals(stage);
    screens = new Screens(stage, this::perform);
    rules = new Rules(stage, trace, level, this::perform);
    Keeping keeping = stage.world.keeping();
    keeping.offer("level", Kept.class, this::keep, this::restore);
    keeping.offer("variables", Variables.Kept.class, variables::keep, variables::restore);
    keeping.offer("signals", Signals.Kept.class, signals::keep, signals::restore);
    keeping.offer("timelines", Timelines.Kept.class, timelines::keep, timelines::restore);
    keeping.offer("rules", Rules.Kept.class, rules::keep, rules::restore);
  }

  private Kept keep() {
    return new Kept(
        stage.tick,
        restoredLook == null ? stage.world.presence().look() : restoredLook,
        List.copyOf(stage.screens),
        camera == null ? null : camera.id(),
        outcome == LevelEnds.Outcome.WON);
  }

  private void restore(Kept kept) {
    stage.tick = kept.tick;
    outcome = kept.won ? LevelEnds.Outcome.WON : null;
    restoredLook = requireNonNull(kept.look);
    stage.screens.clear();
    kept.screens.stream()
        .filter(screen -> stage.project().find(screen, Screen.class).isPresent())
        .forEach(stage.screens::add);
    camera = kept.camera == null ? null : new Ref<>(kept.camera);
  }

  List<SimEvent> step(InputFrame given) {
    restoredLook = null;
    List<Screen> stopping = screens.stopping();
    stage.still = !stopping.isEmpty();
    stage.tick += stage.still ? 0 : 1;
    InputFrame input =
        screens.step(outcome == LevelEnds.Outcome.LOST ? given.still(Set.of()) : given);
    hearInputs(input.actions());
    signals.step();
    Runnable animate = () -> stepTimelines(stopping);
    List<SimEvent> events =
        rules.step(
            stage.still
                ? stage.simulation.standStill(animate)
                : stage.simulation.step(input, animate));
    if (nextLevel == null && stage.tick >= restartTick) {
      nextLevel = level.id();
    }
    if (rehearsal != null) {
      nextLevel = null;
      quit = false;
    }
    return events;
  }

  private void stepTimelines(List<Screen> stopping) {
    timelines.step(stopping);
    if (rehearsal != null) {
      rehearsal.run();
    }
  }

  void update(Project project, Level changed) {
    stage.simulation.update(project, level, changed);
    stage.forgetFormulas();
    level = changed;
    rules.update(changed);
    timelines.update();
  }

  List<Layer> layers(Texts texts) {
    List<Layer> layers = new ArrayList<>(screens.shown(Screen.Use.HUD, texts));
    if (outcome == LevelEnds.Outcome.LOST) {
      layers.add(new Layer.Tint(new Colour(0x200608), 0.6 * fade(stage.tick - lostTick)));
    }
    layers.addAll(timelines.layers(texts));
    if (said != null && stage.tick < said.untilTick) {
      layers.add(
          Layer.Caption.said(
              new Bindings(stage, texts, said.cast.self).said(said.string),
              fade(said.untilTick - stage.tick)));
    }
    if (screens.hasPartyBarAtTheBottom()) {
      layers.replaceAll(
          layer ->
              layer instanceof Layer.Caption caption
                  ? caption.noLowerThan(ABOVE_PARTY_BAR)
                  : layer);
    }
    // Over the captions, which would make it unreadable.
    Stream.concat(touch(0).stream(), touch(1).stream())
        .filter(touch -> touch.using() && touch.manner() == Interactive.Manner.READ)
        .map(Touch::entity)
        .findFirst()
        .ifPresent(
            note ->
                layers.add(
                    OpenNote.shown(
                        stage.project(),
                        new Bindings(stage, texts, note),
                        note.settings(Note.class).text())));
    layers.addAll(screens.shown(Screen.Use.MENU, texts));
    return layers;
  }

  Optional<Touch> touch(int hand) {
    return stage
        .world
        .hands()
        .touch(hand)
        .filter(touch -> outcome == null && screens.menu().isEmpty() && touch.entity().isInPlay());
  }

  private static double fade(long ticks) {
    return Math.min(1, ticks * Simulation.TICK / FADE_SECONDS);
  }

  private void hearInputs(Set<String> held) {
    for (InputAction input : stage.project().settings().inputs()) {
      boolean down = held.contains(input.id().text());
      if (down != stage.held.contains(input.id().text())) {
        stage.world.emit(
            new SimEvent.Happened(
                Presses.class,
                new Presses(down ? Presses.Moment.PRESSES : Presses.Moment.LETS_GO, Ref.to(input)),
                null,
                null));
      }
    }
    stage.held = held;
  }

  private void perform(Action action, Cast cast) {
    if (action instanceof SetVariable set) {
      set(set, cast);
      return;
    }
    trace.add(
        stage,
        TraceLine.Kind.ACTION,
        true,
        cast.cause(),
        () -> new Sentences(stage.project()).of(action) + missing(action, cast));
    if (action instanceof PlayTimeline play) {
      timelines.play(play, cast);
    } else if (action instanceof TimelineOrder order) {
      timelines.obey(order, cast);
    } else if (action instanceof Send send) {
      signals.send(send, cast);
    } else if (action instanceof Cancel cancel) {
      signals.cancel(cancel, cast);
    } else if (action instanceof Say say) {
      said =
          new Said(requireNonNull(say.string()), cast, stage.tick + Simulation.ticks(say.time()));
    } else if (action instanceof SwitchCamera change) {
      camera = change.camera();
    } else if (action instanceof Win) {
      win();
    } else if (action instanceof Lose lose) {
      lose(lose);
    } else if (action instanceof Restart) {
      nextLevel = level.id();
    } else if (action instanceof GoToLevel go) {
      nextLevel = requireNonNull(go.level()).id();
    } else if (action instanceof GoToListedLevel) {
      nextLevel =
          stage.project().find(stage.used.level(), Level.class).map(Level::id).orElse(nextLevel);
    } else if (action instanceof WorkMenus work) {
      stage.world.emit(new SimEvent.MenuAsked(work.command()));
    } else if (action instanceof Quit) {
      quit = true;
    } else if (!screens.obey(action)) {
      stage.simulation.obey(action, cast);
    }
  }

  private void set(SetVariable set, Cast cast) {
    Variable variable = set.in(stage.project()).orElseThrow();
    Object given = cast.value(set.value());
    List<@Nullable Entity> owners = new ArrayList<>();
    if (variable.scope() == Variable.Scope.OBJECT) {
      owners.addAll(cast.places(set.object()));
    } else {
      owners.add(null);
    }
    for (Entity owner : owners) {
      Object old = stage.variables.get(variable, owner);
      Object value =
          set.change() == SetVariable.Change.SET
              ? given
              : (Object)
                  Numbers.clamp(
                      (Double) old
                          + (set.change() == SetVariable.Change.ADD ? 1 : -1) * (Double) given,
                      -Double.MAX_VALUE,
                      Double.MAX_VALUE);
      stage.variables.set(variable, owner, value);
      trace.add(
          stage,
          TraceLine.Kind.ACTION,
          true,
          cast.cause(),
          () ->
              variable.name()
                  + (owner == null ? "" : " of " + owner.source().name())
                  + " was "
                  + Type.words(old, stage::name)
                  + ", is now "
                  + Type.words(value, stage::name));
    }
  }

  /** Words for a target of an action that means no object. */
  private String missing(Action action, Cast cast) {
    return Descriptor.of(action.getClass()).fields().stream()
        .filter(field -> Conditional.uses(action, field))
        .map(field -> field.read(action))
        .filter(
            value ->
                value instanceof Target target
                    && target.kind() != Target.Kind.ANYTHING
                    && cast.places(target).isEmpty())
        .findFirst()
        .map(
            target ->
                ", but " + new Sentences(stage.project()).of((Target) target) + " was not there")
        .orElse("");
  }

  private void win() {
    if (end(LevelEnds.Outcome.WON)) {
      stage.variables.win();
    }
  }

  private void lose(Lose lose) {
    if (end(LevelEnds.Outcome.LOST)) {
      lostTick = stage.tick;
      restartTick = stage.tick + Simulation.ticks(lose.time());
    }
  }

  private boolean end(LevelEnds.Outcome how) {
    if (outcome != null) {
      return false;
    }
    outcome = how;
    stage.world.emit(new SimEvent.Happened(LevelEnds.class, how, null, null));
    return true;
  }
}
