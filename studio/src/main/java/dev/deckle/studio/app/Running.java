package dev.deckle.studio.app;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.studio.export.Exporter;
import dev.deckle.studio.play.Plays;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Plays, tests and exports the open project as it is now, unsaved edits included. */
final class Running {
  private final Workbench workbench;
  private final Runnable showProblems;
  private final ObjectProperty<Jobs.@Nullable Job<?>> game = new SimpleObjectProperty<>();
  private String exportFolder;

  Running(Workbench workbench, Runnable showProblems) {
    this.workbench = workbench;
    this.showProblems = showProblems;
    exportFolder = workbench.document().folder().root() + " for Linux";
  }

  BooleanBinding playing() {
    return game.isNotNull();
  }

  void playInWindow() {
    stop();
    Plays plays = plays();
    List<String> all = List.of("--locale=" + workbench.language().get());
    Jobs.Job<?> job =
        start(
            "Playing in its own window",
            "The game could not be played",
            () -> {
              plays.play(all);
              return all;
            },
            done -> {});
    job.withoutBar();
    job.always(
        () -> {
          if (job.equals(game.get())) {
            game.set(null);
          }
        });
    game.set(job);
  }

  void stop() {
    Optional.ofNullable(game.get()).ifPresent(Jobs.Job::cancel);
  }

  void test() {
    start(
        "Running playthroughs",
        "The playthroughs could not be run",
        plays()::test,
        report -> {
          String lines =
              report.playthroughs().stream()
                  .map(TestReport.Run::toString)
                  .collect(Collectors.joining("\n\n"));
          if (lines.isEmpty()) {
            workbench
                .sheets()
                .tell("There are no playthroughs", "Make one with New, under Assets.");
          } else {
            workbench
                .sheets()
                .tell(
                    report.allPassed() ? "Every playthrough passed" : "A playthrough failed",
                    lines);
          }
        });
  }

  void export() {
    ProjectSheets.askForFolder(
        workbench.sheets(),
        "Export for Linux",
        "A new or empty folder, or an earlier export. The game in it runs with no Java installed.",
        "Export",
        exportFolder,
        out -> {
          exportFolder = out.toString();
          Project snapshot = workbench.document().stored();
          Exporter exporter =
              new Exporter(
                  workbench.installation(),
                  Exporter.TARGETS.get(0),
                  doing -> Platform.runLater(() -> workbench.jobs().say(doing + "…")));
          start(
              "Exporting",
              "The game was not exported",
              () -> exporter.export(workbench.document().folder(), snapshot, out),
              launcher -> {
                workbench.jobs().say("Exported to " + out);
                workbench
                    .sheets()
                    .tell(
                        "The game is exported",
                        "Share the whole folder. It starts with:\n" + out.resolve(launcher));
              });
        });
  }

  private Plays plays() {
    return new Plays(
        workbench.installation(), workbench.document().folder(), workbench.document().stored());
  }

  /** Where errors in the project are what stops the work, the list of them is brought forward. */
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
}
