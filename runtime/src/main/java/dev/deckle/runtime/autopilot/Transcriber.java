package dev.deckle.runtime.autopilot;

import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds a short playthrough that does what a player did, by running ever closer drafts until one
 * passes.
 */
public record Transcriber(Project project, Meshes meshes, Id level) {
  private static final List<Draft.Care> CARES =
      List.of(
          new Draft.Care(1, false, true, false),
          new Draft.Care(0.4, false, true, false),
          new Draft.Care(0.4, true, true, false),
          new Draft.Care(0.2, true, false, false),
          new Draft.Care(0.2, true, false, true),
          new Draft.Care(0.04, true, false, true));

  /** A playthrough, and how running it went. */
  public record Tried(Playthrough playthrough, TestReport.Run result) {}

  /** Where no draft passes, this is the one that got furthest. */
  public Tried transcribe(Track track) {
    List<Track.Moment> moments = track.moments();
    List<Step> values = track.finalValues();
    List<Tried> failed = new ArrayList<>();
    for (Draft.Care care : CARES) {
      Tried tried =
          loosened(
              run(
                  Stream.of(Draft.of(moments, care), track.lastDeeds(), values)
                      .flatMap(List::stream)
                      .toList()));
      if (tried.result.passed()) {
        return tried;
      }
      failed.add(tried);
    }
    // A variable that depends on chance or on exact timing is no reason to give up the rest.
    List<Tried> lenient = failed.stream().map(tried -> withoutFailing(values, tried)).toList();
    return lenient.stream()
        .max(
            Comparator.<Tried>comparingDouble(
                    tried -> (double) tried.result.step() / tried.playthrough.steps().size())
                .thenComparingLong(
                    tried -> values.stream().filter(tried.playthrough.steps()::contains).count()))
        .orElseThrow();
  }

  /**
   * A thing that was swinging when it was let go cannot always be held still there. Looking that
   * way is the next best.
   */
  private Tried loosened(Tried tried) {
    List<Step> steps = tried.playthrough.steps();
    if (tried.result.failed() && isTugBack(steps, tried.result.step())) {
      return loosened(run(Lists.without(steps, tried.result.step())));
    }
    return tried.result.failed() && steps.get(tried.result.step()) instanceof CarryTo carry
        ? loosened(run(Lists.with(steps, tried.result.step(), new LookAt(carry.point()))))
        : tried;
  }

  /** A player who is carried off by what they have just worked drags it back as they lose hold. */
  private static boolean isTugBack(List<Step> steps, int index) {
    int before = index - 1;
    while (before >= 0 && steps.get(before) instanceof WaitUntil) {
      before--;
    }
    return steps.get(index) instanceof WorkTo && before >= 0 && steps.get(before) instanceof WorkTo;
  }

  private Tried withoutFailing(List<Step> optional, Tried tried) {
    List<Step> steps = tried.playthrough.steps();
    return tried.result.failed() && optional.contains(steps.get(tried.result.step()))
        ? withoutFailing(optional, run(Lists.without(steps, tried.result.step())))
        : tried;
  }

  private Tried run(List<Step> steps) {
    Playthrough playthrough = new Playthrough(Id.random(), "Recording", new Ref<>(level), steps);
    return new Tried(
        playthrough,
        Autopilot.run(project, meshes, playthrough, project.settings().sourceLanguage()));
  }
}
