package dev.deckle.studio.app;

import dev.deckle.shared.io.Autosave;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Jobs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps a document's unsaved work outside the project. Used from the UI thread. */
final class Autosaving {
  private final Document document;
  private final Path home;
  private final Jobs jobs;

  /** One thread, so that a late write can never follow a discard. */
  private final ExecutorService writer = Executors.newSingleThreadExecutor();

  /** The saved value and the edited one, as last handed to the writer. */
  private List<Project> kept = List.of();

  private boolean writing;

  /** The writer's alone. None while nothing is unsaved. */
  private @Nullable Autosave autosave;

  private interface Chore {
    void run() throws IOException;
  }

  Autosaving(Document document, Path home, Jobs jobs) {
    this.document = document;
    this.home = home;
    this.jobs = jobs;
  }

  /** Brings the autosave up to date. Called every so often. */
  void keep() {
    List<Project> now = List.of(document.folder().saved(), document.stored());
    if (!writing && !document.isDragging() && !now.equals(kept)) {
      writing = true;
      kept = now;
      later(() -> write(now.get(0), now.get(1)), () -> writing = false);
    }
  }

  /** Discards recovered work, but only once this studio's own autosave holds it. */
  void takeOver(Autosave recovered) {
    Project saved = document.folder().saved();
    Project edited = document.stored();
    later(
        () -> {
          try (recovered) {
            write(saved, edited);
            recovered.discard();
          }
        },
        () -> {});
  }

  /** The work has been saved, or let go. Runs {@code then} once nothing is left to recover. */
  void discard(Runnable then) {
    later(this::drop, then);
    writer.shutdown();
  }

  /** The window went without asking, so the work stays for the next studio. */
  void close() {
    later(
        () -> {
          if (autosave != null) {
            autosave.close();
          }
        },
        () -> {});
    writer.shutdown();
  }

  private void write(Project saved, Project edited) throws IOException {
    if (saved.equals(edited)) {
      drop();
      return;
    }
    if (autosave == null) {
      autosave = Autosave.start(home, document.folder());
    }
    autosave.keep(saved, edited);
  }

  private void drop() throws IOException {
    if (autosave != null) {
      autosave.discard();
      autosave = null;
    }
  }

  private void later(Chore chore, Runnable then) {
    if (writer.isShutdown()) {
      then.run();
      return;
    }
    writer.execute(
        () -> {
          try {
            chore.run();
          } catch (IOException failure) {
            Platform.runLater(
                () -> jobs.say("Autosave failed: " + Refusal.cause(failure) + ". Save often."));
          } finally {
            Platform.runLater(then);
          }
        });
  }
}
