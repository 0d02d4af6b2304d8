package dev.deckle.studio.editor.playthrough;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.RecordedSteps;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.play.Plays;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Runs, watches and records playthroughs, and remembers how each last went. */
public final class Trials {
  /**
   * How a playthrough went.
   *
   * @param project the value that was played, as it is stored
   */
  record Result(Project project, Playthrough playthrough, TestReport.Run run) {
    /** Whether nothing has changed since but other playthroughs. */
    boolean holdsFor(Project now, Playthrough current) {
      return current.steps().equals(playthrough.steps())
          && Objects.equals(current.level(), playthrough.level())
          && game(now).equals(game(project));
    }

    /** The step that it stopped at, or -1 where edits have moved that. */
    int stepIn(Playthrough current) {
      int step = run.step();
      return !run.passed()
              && step < current.steps().size()
              && current.steps().subList(0, step).equals(playthrough.steps().subList(0, step))
          ? step
          : -1;
    }

    private static List<Part> game(Project project) {
      return project.parts().values().stream()
          .filter(part -> !(part instanceof Playthrough))
          .toList();
    }
  }

  private final Workbench workbench;
  private final Document document;
  private final Playing playing;
  private final Runnable showPanel;
  private final Runnable showProblems;
  private final Map<Id, Result> results = new HashMap<>();
  private final List<Id> running = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable Id watched;
  private @Nullable Scratch recording;

  public Trials(Workbench workbench, Playing playing, Runnable showPanel, Runnable showProblems) {
    this.workbench = workbench;
    this.playing = playing;
    this.showPanel = showPanel;
    this.showProblems = showProblems;
    document = workbench.document();
    playing
        .state()
        .addListener(
            (property, old, state) -> {
              if (state == Playing.State.STOPPED) {
                watched = null;
              }
              changed();
            });
  }

  public void runAll() {
    showPanel.run();
    run(document.project().all(Playthrough.class));
  }

  /** Plays the level that is shown in the Game view. Stopping makes a new playthrough of that. */
  public void record() {
    document
        .shown(Level.class)
        .ifPresent(
            level -> {
              Scratch scratch;
              try {
                scratch = new Scratch();
              } catch (IOException failure) {
                workbench
                    .sheets()
                    .tell(
                        "Nothing can be recorded",
                        "No temporary folder could be made: " + Refusal.cause(failure) + ".");
                return;
              }
              Plays plays = plays();
              Path file = scratch.file("play.rec");
              showPanel.run();
              playing.record(
                  level,
                  file,
                  () -> {
                    recording = scratch.equals(recording) ? null : recording;
                    if (Files.exists(file)) {
                      start(
                              "Making steps of the recording",
                              "The recording could not be made into steps",
                              () -> plays.transcribe(file),
                              steps -> add(steps, level, plays.project()))
                          .always(scratch::close);
                    } else {
                      scratch.close();
                    }
                    changed();
                  });
              recording = playing.state().get() == Playing.State.STOPPED ? null : scratch;
              changed();
            });
  }

  void listen(Runnable listener) {
    listeners.add(listener);
  }

  Optional<Result> result(Playthrough playthrough) {
    return Optional.ofNullable(results.get(playthrough.id()));
  }

  boolean isRunning(Playthrough playthrough) {
    return running.contains(playthrough.id()) || isWatched(playthrough);
  }

  boolean isWatched(Playthrough playthrough) {
    return playthrough.id().equals(watched);
  }

  boolean isRecording() {
    return recording != null;
  }

  void stop() {
    playing.stop();
  }

  /** They must be in the order of their files. */
  public void run(List<Playthrough> chosen) {
    if (chosen.isEmpty()) {
      return;
    }
    Plays plays = plays();
    List<Id> ids = chosen.stream().map(Playthrough::id).toList();
    running.addAll(ids);
    start(
            chosen.size() == 1
                ? "Running " + Words.quoted(chosen.get(0).name())
                : "Running playthroughs",
            "The playthroughs could not be run",
            () -> plays.test(ids),
            report -> take(plays.project(), chosen, report))
        .always(
            () -> {
              ids.forEach(running::remove);
              changed();
            });
    changed();
  }

  void watch(Playthrough playthrough) {
    Project played = document.stored();
    playing.watch(
        playthrough,
        run -> {
          results.put(playthrough.id(), new Result(played, playthrough, run));
          changed();
        });
    results.remove(playthrough.id());
    watched = playing.state().get() == Playing.State.STOPPED ? null : playthrough.id();
    changed();
  }

  private void take(Project played, List<Playthrough> chosen, TestReport report) {
    List<Playthrough> failed = new ArrayList<>();
    for (int i = 0; i < chosen.size(); i++) {
      TestReport.Run run = report.playthroughs().get(i);
      results.put(chosen.get(i).id(), new Result(played, chosen.get(i), run));
      if (run.failed()) {
        failed.add(chosen.get(i));
      }
    }
    workbench
        .jobs()
        .say(
            chosen.size() == 1
                ? Words.quoted(chosen.get(0).name()) + (failed.isEmpty() ? " passed." : " failed.")
                : failed.isEmpty()
                    ? "All " + chosen.size() + " playthroughs passed."
                    : failed.size() + " of " + chosen.size() + " playthroughs failed.");
    // The selection is only taken from someone who is not working on something else.
    if (!failed.isEmpty()
        && !document.isDragging()
        && document.selection().size() == document.selected(Playthrough.class).size()
        && document.shown(Playthrough.class).filter(failed::contains).isEmpty()) {
      document.select(failed.get(0).id());
    }
    changed();
  }

  private void add(RecordedSteps recorded, Level level, Project played) {
    Playthrough made =
        Names.renamed(
            Decoder.decodeExpanded(
                "The recording", recorded.playthrough().getBytes(UTF_8), Playthrough.class),
            Names.unique("Play of " + level.name(), document.project().all(Playthrough.class)));
    if (made.steps().isEmpty()) {
      workbench.jobs().say("Nothing happened in that play, so no playthrough was made.");
      return;
    }
    results.put(made.id(), new Result(played, made, recorded.result()));
    document.edit("Record a playthrough", project -> project.with(made), List.of(made.id()));
    showPanel.run();
    workbench
        .jobs()
        .say(
            "Recorded "
                + Words.count(made.steps().size(), "step")
                + (recorded.result().passed()
                    ? "."
                    : ", but they do not repeat your play. Mend the step that is marked, or record again."));
  }

  private <T> Jobs.Job<T> start(String doing, String failure, Callable<T> work, Consumer<T> then) {
    return workbench
        .jobs()
        .start(
            doing,
            failure,
            () -> {
              try {
                return work.call();
              } catch (Refusal refusal) {
                if (refusal.problems().stream()
                    .anyMatch(problem -> problem.place().subject() != null)) {
                  Platform.runLater(showProblems);
                }
                throw refusal;
              }
            },
            then);
  }

  private Plays plays() {
    return new Plays(workbench.installation(), document.folder(), document.stored());
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
