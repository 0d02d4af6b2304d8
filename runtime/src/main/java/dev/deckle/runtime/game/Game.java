package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.look.SwitchCamera;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.StopTimeline;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a project that has no errors. It must be stepped on the thread that made it. */
public final class Game {
  private final Project project;
  private final Meshes meshes;
  private final Level level;
  private final Set<String> wonLevels = new LinkedHashSet<>();
  private Texts texts;
  private Attempt attempt;
  private @Nullable Ref<Thing> camera;

  /** All that a restart throws away. */
  private record Attempt(Simulation simulation, Rules rules, Timelines timelines) {}

  public Game(Project stored, Meshes meshes, Level level, String languageTag) {
    project = Resolution.of(stored).project();
    this.meshes = meshes;
    this.level = project.find(level.id(), Level.class).orElseThrow();
    texts = project.texts(languageTag);
    attempt = begin();
  }

  /** With its prefab instances expanded. */
  public Project project() {
    return project;
  }

  public Level level() {
    return level;
  }

  /** A new object after each restart. */
  public World world() {
    return attempt.simulation.world();
  }

  /** Where the player looks at the start. */
  public Quat startingLook() {
    return Quat.facing(world().player().source().placement().pose().ahead().direction());
  }

  public Texts texts() {
    return texts;
  }

  /** The names of the levels in which a win action has run. */
  public List<String> wonLevels() {
    return List.copyOf(wonLevels);
  }

  /** What timelines draw over the world now. */
  public List<Layer> layers() {
    return attempt.timelines.stage(texts).layers();
  }

  public void nextLanguage() {
    List<Language> languages = project.languages();
    if (!languages.isEmpty()) {
      texts =
          project.texts(
              languages.get((languages.indexOf(texts.language()) + 1) % languages.size()).tag());
    }
  }

  /** What a rule has switched the view to; empty for the player's eyes. */
  public Optional<Entity> camera() {
    return camera == null
        ? Optional.empty()
        : world().piecesOf(camera).stream()
            .filter(entity -> entity.source().has(Viewpoint.class))
            .findFirst();
  }

  public void restart() {
    attempt = begin();
    camera = null;
  }

  /** Advances one tick, and returns what happened in it. */
  public List<SimEvent> step(InputFrame input) {
    attempt.timelines.step();
    List<SimEvent> events =
        new ArrayList<>(attempt.simulation.step(input, attempt.timelines.stage(texts)::offset));
    for (Action action : attempt.rules.step(events)) {
      run(action, events);
    }
    return events;
  }

  private void run(Action action, List<SimEvent> events) {
    if (action instanceof PlayTimeline play) {
      attempt.timelines.play(requireNonNull(play.timeline()));
    } else if (action instanceof StopTimeline stop) {
      attempt.timelines.stop(requireNonNull(stop.timeline()));
    } else if (action instanceof Remove remove) {
      world().removeAll(requireNonNull(remove.object()));
    } else if (action instanceof SwitchCamera change) {
      camera = change.camera();
    } else if (action instanceof Win) {
      wonLevels.add(level.name());
      events.add(new SimEvent.Won());
    } else if (action instanceof Restart) {
      restart();
    } else {
      throw new IllegalArgumentException("Nothing runs the action " + action);
    }
  }

  private Attempt begin() {
    return new Attempt(
        new Simulation(project, level, meshes, Mechanics.ORDER),
        new Rules(level.rules()),
        new Timelines(project));
  }
}
