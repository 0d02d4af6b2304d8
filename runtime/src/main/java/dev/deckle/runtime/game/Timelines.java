package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.timeline.Staging;
import dev.deckle.shared.timeline.Timeline;
import java.util.LinkedHashMap;
import java.util.Map;

/** The timelines that have been started. One that has ended goes on showing its last moment. */
final class Timelines {
  /** Ticks since each began, in the order in which they began. */
  private final Map<Ref<Timeline>, Long> ticks = new LinkedHashMap<>();

  private final Project project;

  Timelines(Project project) {
    this.project = project;
  }

  void play(Ref<Timeline> timeline) {
    stop(timeline);
    ticks.put(timeline, 0L);
  }

  void stop(Ref<Timeline> timeline) {
    ticks.remove(timeline);
  }

  void step() {
    ticks.replaceAll((timeline, count) -> count + 1);
  }

  Staging stage(Texts texts) {
    Staging staging = new Staging(texts);
    ticks.forEach(
        (timeline, count) ->
            project
                .find(timeline, Timeline.class)
                .orElseThrow()
                .stage(count * Simulation.TICK, staging));
    return staging;
  }
}
