package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.timeline.Performance;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.Timeline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A timeline played by itself in a real game, for the studio's preview. Nothing runs backwards: an
 * earlier moment is reached by starting afresh.
 */
public final class Rehearsal {
  private final Game game;
  private final Enactment enactment;
  private final Performance performance;
  private final double duration;
  private double time;
  private double stride = Simulation.TICK;

  /**
   * Starts the game's level again with the timeline at its beginning. The game's project must be a
   * {@link #script}.
   */
  public Rehearsal(Game game, ToPlayer.Preview preview, @Nullable Id self) {
    this.game = game;
    Attempt attempt = game.rehearse(preview.level());
    Stage stage = attempt.stage;
    Project project = game.project();
    Entity player = self == null ? null : stage.world.find(self).orElse(null);
    preview
        .trials()
        .forEach(
            (id, text) ->
                project
                    .find(new Id(id), Variable.class)
                    .ifPresent(
                        variable -> {
                          try {
                            stage.variables.set(
                                variable,
                                player,
                                Formula.fixed(new Expression(text), variable.type(), project));
                          } catch (Formula.Mistake retyped) {
                            // The variable holds another type than when its trial value was typed,
                            // and starts as usual.
                          }
                        }));
    Timeline timeline =
        project
            .find(preview.timeline(), Timeline.class)
            .orElseGet(Timeline::new)
            .soloing(preview.solo());
    duration = timeline.duration();
    screensLeftToRules(timeline, project).forEach(screen -> stage.screens.add(screen.id()));
    enactment = attempt.timelines.rehearse(timeline, new Cast(stage, timeline.id(), player, null));
    performance = new Performance(timeline, project, enactment);
    performance.setLoops(false);
    stage.isPlaying =
        stage.isPlaying.or(
            (each, cast) -> each.id().equals(timeline.id()) && performance.isPlaying());
    attempt.rehearsal =
        () -> {
          time += stride;
          performance.advance(stride);
          stride = Simulation.TICK;
        };
  }

  /** Those that it animates but does not show, and that hang on no object. */
  private static Stream<Screen> screensLeftToRules(Timeline timeline, Project project) {
    Set<Id> shownAnyway =
        Ids.in(
            List.of(
                timeline.withNested(project),
                project.all(Arrangement.class).stream()
                    .flatMap(each -> each.objects().stream())
                    .flatMap(object -> object.component(Signboard.class).stream())
                    .toList()));
    return timeline.screensAmong(project.all(Screen.class), project).stream()
        .filter(screen -> !shownAnyway.contains(screen.id()));
  }

  /** A project less its rules, which would start timelines of their own. */
  public static Project script(Project stored) {
    Project bare = stored;
    for (Map.Entry<String, Part> file : stored.parts().entrySet()) {
      if (file.getValue() instanceof Arrangement arrangement) {
        bare = bare.with(file.getKey(), arrangement.withRules(List.of()));
      }
    }
    return bare;
  }

  /** The object whose rule plays the timeline, which stands in for self. */
  public static Optional<Id> self(Project stored, ToPlayer.Preview preview) {
    return Resolution.of(stored).project().find(preview.level(), Level.class).stream()
        .flatMap(level -> level.rules().stream())
        .filter(rule -> rule.actions().contains(new PlayTimeline(new Ref<>(preview.timeline()))))
        .flatMap(rule -> Stream.ofNullable(rule.owner()))
        .map(Ref::id)
        .findFirst();
  }

  /** Seconds since its start. It goes on past the timeline's end. */
  public double time() {
    return time;
  }

  public double duration() {
    return duration;
  }

  public List<Id> passedOver() {
    return enactment.passedOver();
  }

  /** Sets how far the timeline goes in the game's next tick. */
  public void stride(double seconds) {
    stride = seconds;
  }

  public void lookFrom(@Nullable Pose viewer) {
    game.viewer = viewer;
  }
}
