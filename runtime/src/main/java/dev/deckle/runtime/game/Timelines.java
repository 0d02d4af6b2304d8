package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Mention;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.timeline.LoopTimeline;
import dev.deckle.shared.timeline.PauseTimeline;
import dev.deckle.shared.timeline.Performance;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.SetTimelineSpeed;
import dev.deckle.shared.timeline.SkipTimeline;
import dev.deckle.shared.timeline.StopTimeline;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TimelineOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The timelines that have been started. One that has ended is kept while its texts or fades still
 * show.
 */
final class Timelines {
  /** More skips than this inside one another are timelines that play and skip each other. */
  private static final int DEEPEST_SKIP = 32;

  private static final Pattern SELF =
      Pattern.compile("(?i)(?<![{\\w])" + Builtin.SELF.word() + "\\b");

  /** A timeline that uses self plays once for each object. Any other has no player here. */
  private record Slot(Ref<Timeline> timeline, Id player) {}

  private record Started(Slot slot, Performance performance, Enactment enactment, long tick) {}

  /** The cause of its parties is its timeline. {@code begun} is false until its first step. */
  record Playing(
      Parties parties,
      long tick,
      boolean begun,
      double time,
      double speed,
      boolean loops,
      boolean paused) {}

  record Kept(List<Playing> playing) {}

  private final Enactment.Theatre theatre;
  private final Stage stage;
  private final Map<Slot, Started> started = new LinkedHashMap<>();
  private final Map<Ref<Timeline>, Boolean> personal = new HashMap<>();
  private final Map<Ref<Timeline>, Set<Id>> mentioned = new HashMap<>();
  private int skips;

  /** The one that the studio previews, which no action can reach. */
  private @Nullable Enactment rehearsed;

  Timelines(Enactment.Theatre theatre) {
    this.theatre = theatre;
    stage = theatre.stage();
    stage.isPlaying =
        (timeline, cast) ->
            meant(timeline, cast).stream().anyMatch(each -> each.performance.isPlaying());
  }

  Enactment rehearse(Timeline timeline, Cast cast) {
    rehearsed = new Enactment(theatre, Ref.to(timeline), cast);
    return rehearsed;
  }

  void play(PlayTimeline play, Cast cast) {
    Timeline timeline = stage.project().find(play.timeline(), Timeline.class).orElse(null);
    if (timeline != null) {
      Slot slot = slot(Ref.to(timeline), cast);
      Optional.ofNullable(started.remove(slot)).ifPresent(old -> old.performance.stop());
      Enactment enactment = new Enactment(theatre, slot.timeline, cast);
      started.put(
          slot,
          new Started(
              slot, new Performance(timeline, stage.project(), enactment), enactment, stage.tick));
    }
  }

  void obey(TimelineOrder order, Cast cast) {
    for (Started each : meant(requireNonNull(order.timeline()), cast)) {
      Performance performance = each.performance;
      if (order instanceof SkipTimeline) {
        skip(each);
      } else if (order instanceof StopTimeline) {
        started.remove(each.slot, each);
        performance.stop();
      } else if (order instanceof SetTimelineSpeed set) {
        performance.setSpeed(Math.min(cast.number(set.speed()), SetTimelineSpeed.FASTEST));
      } else if (order instanceof LoopTimeline loop) {
        performance.setLoops(loop.ending() == LoopTimeline.Ending.LOOP);
      } else {
        performance.setPaused(order instanceof PauseTimeline);
      }
    }
  }

  /** One that is started in this step waits for the next. */
  void step(List<Screen> stopping) {
    if (!started.isEmpty()) {
      for (Started each : List.copyOf(started.values())) {
        if (stopping.isEmpty() || goesOn(each, stopping)) {
          each.performance.advance(Simulation.TICK);
        }
      }
      started.values().removeIf(each -> each.performance.isOver() && !each.enactment.isDrawn());
    }
  }

  Kept keep() {
    return new Kept(
        started.values().stream()
            .filter(each -> !each.performance.isOver())
            .map(
                each ->
                    new Playing(
                        Parties.of(
                            each.slot.timeline.id(),
                            each.enactment.cast.self,
                            each.enactment.cast.other),
                        each.tick,
                        each.tick < stage.tick,
                        each.performance.time(),
                        each.performance.speed(),
                        each.performance.loops(),
                        !each.performance.isPlaying()))
            .toList());
  }

  /** Each is run up to where it was without touching anything, since the save has what it did. */
  void restore(Kept kept) {
    for (Playing each : kept.playing) {
      stage
          .project()
          .find(each.parties.cause(), Timeline.class)
          .ifPresent(
              timeline -> {
                Cast cast = each.parties.in(stage);
                Slot slot = slot(Ref.to(timeline), cast);
                Enactment enactment = new Enactment(theatre, slot.timeline, cast);
                enactment.setCatchingUp(each.begun);
                Performance performance = new Performance(timeline, stage.project(), enactment);
                performance.setLoops(each.loops);
                if (each.begun) {
                  performance.advance(each.time);
                }
                enactment.setCatchingUp(false);
                performance.setSpeed(each.speed);
                performance.setPaused(each.paused);
                started.put(slot, new Started(slot, performance, enactment, each.tick));
              });
    }
  }

  /** Takes a live edit. */
  void update() {
    personal.clear();
    mentioned.clear();
    for (Started each : List.copyOf(started.values())) {
      stage
          .project()
          .find(each.slot.timeline, Timeline.class)
          .ifPresentOrElse(
              timeline -> each.performance.revise(timeline, stage.project()),
              () -> {
                started.remove(each.slot);
                each.performance.stop();
              });
    }
  }

  List<Layer> layers(Texts texts) {
    return Stream.concat(
            Stream.ofNullable(rehearsed), started.values().stream().map(Started::enactment))
        .flatMap(each -> each.layers(texts))
        .toList();
  }

  /**
   * Under menus that stop the world, what began as or after it stopped goes on, and what shows or
   * animates one of them.
   */
  private boolean goesOn(Started each, List<Screen> stopping) {
    Project project = stage.project();
    Set<Id> ids =
        mentioned.computeIfAbsent(
            each.slot.timeline,
            timeline ->
                Ids.in(
                    project
                        .find(timeline, Timeline.class)
                        .map(found -> found.withNested(project))));
    return each.tick == stage.tick
        || stopping.stream()
            .anyMatch(
                menu ->
                    ids.contains(menu.id())
                        || menu.allWidgets().anyMatch(widget -> ids.contains(widget.id())));
  }

  private void skip(Started skipped) {
    if (skips == DEEPEST_SKIP) {
      List<Id> culprits = List.of(skipped.slot.timeline.id());
      stage.world.emit(
          new SimEvent.Stopped(
              "A loop was stopped: "
                  + Mention.of(stage.world.project(), culprits)
                  + " kept being played and skipped within one tick. Add a condition.",
              culprits));
      // Those further out must give up too, or each would try again.
      skips = Integer.MAX_VALUE;
    }
    int before = skips;
    if (before < DEEPEST_SKIP) {
      skips++;
      skipped.performance.skip();
      skips = before == 0 || skips != Integer.MAX_VALUE ? before : skips;
    }
  }

  /** An order from no object in particular is for every playing of the timeline. */
  private List<Started> meant(Ref<Timeline> timeline, Cast cast) {
    return cast.self == null
        ? started.values().stream().filter(each -> each.slot.timeline.equals(timeline)).toList()
        : Stream.ofNullable(started.get(slot(timeline, cast))).toList();
  }

  private Slot slot(Ref<Timeline> timeline, Cast cast) {
    return new Slot(
        timeline, personal.computeIfAbsent(timeline, this::usesSelf) ? cast.self() : Type.NOTHING);
  }

  private boolean usesSelf(Ref<Timeline> timeline) {
    Project project = stage.project();
    Sentences sentences = new Sentences(project);
    List<Walk.Visit> uses = new ArrayList<>();
    for (Timeline each :
        project
            .find(timeline, Timeline.class)
            .map(found -> found.withNested(project))
            .orElse(List.of())) {
      Walk.through(
          each,
          visit -> {
            if (visit.value() instanceof Target target
                ? target.kind() == Target.Kind.SELF
                    && sentences.matters(
                        requireNonNull(visit.address().parent().read(each)), visit.field())
                : visit.value() instanceof Expression expression
                    && SELF.matcher(expression.text()).find()) {
              uses.add(visit);
            }
          });
    }
    return !uses.isEmpty();
  }
}
