package dev.deckle.studio.app;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.play.Plays;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Plays the open project as it is now, unsaved edits included. */
final class Running {
  private final Workbench workbench;
  private final Runnable showProblems;
  private final ObjectProperty<Jobs.@Nullable Job<?>> game = new SimpleObjectProperty<>();

  Running(Workbench workbench, Runnable showProblems) {
    this.workbench = workbench;
    this.showProblems = showProblems;
  }

  BooleanBinding playing() {
    return game.isNotNull();
  }

  void playInWindow() {
    play("Playing in its own window", List.of());
  }

  /** With no headset the game says so, and goes on in its window. */
  void playInVr() {
    play("Playing in VR", List.of("--vr"));
  }

  private void play(String doing, List<String> options) {
    stop();
    Plays plays = plays();
    List<String> all = Lists.plus(options, "--locale=" + workbench.language().get());
    Jobs.Job<?> job =
        start(
            doing,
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

  /** The save of the game's own window and of its exports. The Game view has none. */
  void clearSave() {
    Path folder = UserFolders.ofGame(workbench.project().settings().id());
    if (Folders.isFree(folder)) {
      workbench
          .sheets()
          .tell(
              "There is no saved game",
              "The game saves only in its own window (Shift+F5) and once it is exported. The Game view and playthroughs always start afresh.");
      return;
    }
    workbench
        .sheets()
        .show(
            "Clear your saved game?",
            Sheets.text(
                "Your progress and settings in "
                    + Words.quoted(workbench.project().settings().name())
                    + " will be deleted, so that it starts as it does for a new player. This cannot be undone.\n\n"
                    + folder),
            new Sheets.Answer(
                "Clear",
                () -> {
                  stop();
                  start(
                      "Clearing the saved game",
                      "The saved game was not cleared",
                      () -> delete(folder),
                      gone -> workbench.jobs().say("The saved game is cleared."));
                }),
            Sheets.CANCEL);
  }

  private static Path delete(Path folder) {
    try {
      Folders.delete(folder);
      return folder;
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(folder), "It could not be deleted: " + Refusal.cause(failure) + ".");
    }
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
