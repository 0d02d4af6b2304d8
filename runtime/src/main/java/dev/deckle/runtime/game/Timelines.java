package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.timeline.Staging;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TimelineEnds;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The timelines that have been started. One that has ended goes on showing its last moment. */
final class Timelines {
  /** Ticks since each began, in the order in which they began. */
  private final Map<Ref<Timeline>, Long> ticks = new LinkedHashMap<>();

  private final Set<Ref<Timeline>> ended = new HashSet<>();
  private final World world;

  Timelines(World world) {
    this.world = world;
  }

  void play(Ref<Timeline> timeline) {
    stop(timeline);
    ticks.put(timeline, 0L);
  }

  void stop(Ref<Timeline> timeline) {
    ticks.remove(timeline);
    ended.remove(timeline);
  }

  void skip(Ref<Timeline> timeline) {
    ticks.computeIfPresent(timeline, (same, count) -> Math.max(count, length(timeline)));
  }

  void step() {
    ticks.replaceAll((timeline, count) -> count + 1);
    ticks.forEach(
        (timeline, count) -> {
          if (count >= length(timeline) && ended.add(timeline)) {
            world.emit(new SimEvent.Happened(TimelineEnds.class, timeline, null, null));
          }
        });
  }

  Staging stage(Texts texts) {
    Staging staging = new Staging(texts);
    ticks.forEach(
        (timeline, count) ->
            world
                .project()
                .find(timeline, Timeline.class)
                .ifPresent(found -> found.stage(count * Simulation.TICK, staging)));
    return staging;
  }

  private long length(Ref<Timeline> timeline) {
    return (long)
        Math.ceil(
            world.project().find(timeline, Timeline.class).map(Timeline::duration).orElse(0.0)
                * Simulation.TICKS_PER_SECOND);
  }
}
