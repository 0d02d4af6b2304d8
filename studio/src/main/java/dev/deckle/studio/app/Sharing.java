package dev.deckle.studio.app;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.document.Lookout;
import dev.deckle.studio.document.OutsideChange;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Typing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;

/**
 * Shares the project's folder with git and other studios: merges what they change, and saves only
 * on top of what it has merged. Used from the UI thread.
 */
final class Sharing {
  private static final String NOT_SAVED = "The project was not saved";
  private static final int MOST_WRITES = 5;

  private final Document document;
  private final Sheets sheets;
  private final Jobs jobs;

  /** What is to follow the save that is under way; empty while there is none. */
  private final List<Runnable> afterSave = new ArrayList<>();

  private int writes;
  private boolean glancing;
  private boolean settling;
  private boolean postponed;
  private boolean closed;

  Sharing(Document document, Sheets sheets, Jobs jobs) {
    this.document = document;
    this.sheets = sheets;
    this.jobs = jobs;
  }

  /** Merges any change on disk, unless that would interrupt something. Called every so often. */
  void glance() {
    if (glancing || !isGoodMoment()) {
      return;
    }
    glancing = true;
    Lookout lookout = document.lookout();
    Jobs.inBackground(
        () -> {
          try {
            Optional<OutsideChange> change = lookout.glance();
            change.ifPresent(this::readModels);
            Platform.runLater(() -> change.filter(found -> isGoodMoment()).ifPresent(this::notice));
          } catch (Refusal gone) {
            // A drive that is unplugged has deleted nothing. Saving says what is wrong.
          } finally {
            Platform.runLater(() -> glancing = false);
          }
        });
  }

  /** Runs {@code then} only if everything was saved. */
  void save(Runnable then) {
    afterSave.add(then);
    if (afterSave.size() == 1) {
      postponed = false;
      writes = 0;
      jobs.say("");
      mergeAndSave();
    }
  }

  void close() {
    closed = true;
  }

  private boolean isGoodMoment() {
    Node focused = sheets.getScene().getFocusOwner();
    boolean typing = focused instanceof Typing field && field.isTyping() && focused.isFocused();
    return !(closed || postponed || settling || typing || sheets.isOpen() || document.isDragging())
        && afterSave.isEmpty();
  }

  private void notice(OutsideChange change) {
    // One that an edit has overtaken is found again by the next glance.
    if (document.canTake(change)) {
      settle(change, () -> {}, () -> {});
    }
  }

  private void mergeAndSave() {
    document.cancelGesture();
    Lookout lookout = document.lookout();
    step(
        "Saving",
        () -> readModels(lookout.look()),
        change -> settle(change, this::write, this::mergeAndSave));
  }

  private void settle(OutsideChange change, Runnable then, Runnable ifOvertaken) {
    Consumer<OutsideChange> take =
        settled -> {
          if (!document.canTake(settled)) {
            ifOvertaken.run();
            return;
          }
          document.take(settled);
          if (!settled.isEmpty()) {
            jobs.say("Merged what was changed on disk.");
          }
          then.run();
        };
    if (change.conflicts().isEmpty() || !document.canTake(change)) {
      take.accept(change);
      return;
    }
    ConflictSheet.ask(
        sheets,
        change.conflicts(),
        keptMine -> step("Merging", () -> change.keeping(keptMine), take),
        () -> {
          postponed = true;
          afterSave.clear();
          jobs.say("Not merged, and not saved. You will be asked again when you save.");
        });
  }

  private void write() {
    document.cancelGesture();
    Project snapshot = document.stored();
    step(
        "Saving",
        () -> document.folder().trySave(snapshot),
        overtaken -> {
          document.announce();
          List<String> leftAlone = document.folder().leftAlone(snapshot);
          if (overtaken.isPresent() && ++writes < MOST_WRITES) {
            mergeAndSave();
          } else if (overtaken.isPresent()) {
            afterSave.clear();
            sheets.tell(
                NOT_SAVED,
                "Something else keeps changing "
                    + overtaken.get()
                    + ". Try again, or use Save as.");
          } else if (!leftAlone.isEmpty()) {
            afterSave.clear();
            tellLeftAlone(leftAlone);
          } else if (!snapshot.equals(document.stored()) && afterSave.size() > 1) {
            // A second save was asked for, of edits that this one began too early to hold.
            mergeAndSave();
          } else {
            jobs.say("Saved.");
            List<Runnable> waiting = List.copyOf(afterSave);
            afterSave.clear();
            waiting.forEach(Runnable::run);
          }
        });
  }

  private void tellLeftAlone(List<String> files) {
    sheets.tell(
        "Some changes are not saved yet",
        "These files are damaged on disk, so they were left alone:\n\n• "
            + String.join("\n• ", files)
            + "\n\nThe problems list says how to mend them. Your changes to them are still here, and will be merged once they are mended. Everything else is saved.");
  }

  /** A step that fails ends the save: what waits for it is put aside, and back only on success. */
  private <T> void step(String doing, Callable<T> work, Consumer<T> then) {
    settling = true;
    List<Runnable> waiting = new ArrayList<>();
    Jobs.Job<T> job =
        jobs.start(
            doing,
            NOT_SAVED,
            work,
            result -> {
              afterSave.addAll(waiting);
              if (!closed) {
                then.accept(result);
              }
            });
    job.withoutCancel();
    job.always(
        () -> {
          settling = false;
          waiting.addAll(afterSave);
          afterSave.clear();
        });
  }

  /** Checking reads every model, so the UI thread finds them ready. */
  private OutsideChange readModels(OutsideChange change) {
    ProjectFolder folder = document.folder();
    if (!change.isEmpty()) {
      folder.problems(change.theirs());
    }
    return change;
  }
}
