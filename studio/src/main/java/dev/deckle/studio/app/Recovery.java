package dev.deckle.studio.app;

import dev.deckle.shared.io.Autosave;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.UnsavedWork;
import dev.deckle.shared.merge.Conflict;
import dev.deckle.shared.merge.Merge;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Offers the work that a studio left unsaved when it died. */
record Recovery(Autosave autosave, UnsavedWork work, Merge trial) {
  private static final Logger LOG = Logger.getLogger(Recovery.class.getName());
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("HH:mm 'on' EEEE d MMMM", Locale.ENGLISH);

  /**
   * Reads files, so not for the UI thread.
   *
   * @throws Refusal where there is such work, and it cannot be read
   */
  static Optional<Recovery> find(Path home, ProjectFolder folder) {
    try {
      Autosave found = Autosave.abandoned(home, folder).orElse(null);
      if (found == null) {
        return Optional.empty();
      }
      UnsavedWork work = found.read();
      Merge trial = work.into(folder.saved(), Set.of());
      if (trial.conflicts().isEmpty() && trial.project().equals(folder.saved())) {
        // That studio died just after saving.
        found.discard();
        return find(home, folder);
      }
      // Checking reads every model, so the UI thread finds them ready.
      folder.problems(trial.project());
      return Optional.of(new Recovery(found, work, trial));
    } catch (IOException failure) {
      throw new Refusal(Place.of(home), "It cannot be read: " + Refusal.cause(failure) + ".");
    }
  }

  void offer(Workbench workbench, Autosaving autosaving) {
    workbench
        .sheets()
        .show(
            "Recover your unsaved work?",
            Sheets.text(
                "The studio stopped before your changes to "
                    + Words.quoted(workbench.project().settings().name())
                    + " were saved. They were kept at "
                    + WHEN.format(work.kept().atZone(ZoneId.systemDefault()))
                    + ".\n\nRecovering changes no file until you save, and you can undo it."),
            new Sheets.Answer("Recover", () -> recover(workbench, autosaving)),
            new Sheets.Answer("Discard", () -> end(true)),
            new Sheets.Answer("Ask me next time", () -> end(false)));
  }

  private void recover(Workbench workbench, Autosaving autosaving) {
    if (trial.conflicts().isEmpty()) {
      apply(workbench.document(), autosaving, Set.of());
    } else {
      ConflictSheet.ask(
          workbench.sheets(),
          trial.conflicts(),
          keptMine -> apply(workbench.document(), autosaving, keptMine),
          () -> end(false));
    }
  }

  private void apply(Document document, Autosaving autosaving, Set<Conflict.Spot> keptMine) {
    document.restructure(
        "Recover unsaved work",
        now -> now.next(work.into(now.stored(), keptMine).project()),
        document.selection());
    autosaving.takeOver(autosave);
  }

  private void end(boolean discard) {
    Jobs.inBackground(
        () -> {
          try (autosave) {
            if (discard) {
              autosave.discard();
            }
          } catch (IOException failure) {
            LOG.log(Level.FINE, "The work will be offered again", failure);
          }
        });
  }
}
