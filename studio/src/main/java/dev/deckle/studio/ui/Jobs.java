package dev.deckle.studio.ui;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.io.CrashLog;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.studio.document.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;

/**
 * The status bar, and the long work that it shows. Work runs off the UI thread and can be
 * cancelled.
 */
public final class Jobs extends StatusBar {
  private final Sheets sheets;
  private final PauseTransition stale = new PauseTransition(Duration.seconds(12));
  private final Set<Job<?>> running = new HashSet<>();

  public Jobs(Sheets sheets) {
    this.sheets = sheets;
    setText("");
    stale.setOnFinished(event -> setText(""));
  }

  /** Runs something on a thread that does not keep the studio alive. */
  public static void inBackground(Runnable work) {
    daemon(work).start();
  }

  public static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "studio-job");
    thread.setDaemon(true);
    return thread;
  }

  public void say(String message) {
    setText(message);
    stale.playFromStart();
  }

  /** What was said before an edit, such as "Saved.", is no longer so after it. */
  public void forgetOnEdits(Document document) {
    AtomicReference<Project> last = new AtomicReference<>(document.stored());
    document.watch(
        () -> {
          if (!last.getAndSet(document.stored()).equals(document.stored())) {
            setText("");
          }
        });
  }

  public boolean isIdle() {
    return running.isEmpty();
  }

  public void cancelAll() {
    List.copyOf(running).forEach(Job::cancel);
  }

  /** Starts work with a progress bar. A failure is shown under the title {@code failure}. */
  public <T> Job<T> start(String doing, String failure, Callable<T> work, Consumer<T> then) {
    Job<T> job = new Job<>(doing, failure, work, then);
    running.add(job);
    getRightItems().add(job.display);
    inBackground(job.task);
    return job;
  }

  /** Shows why something failed: a refusal as it is, and anything else by way of the log. */
  public void report(String title, Throwable failure) {
    sheets.tell(
        title,
        failure instanceof Refusal refusal
            ? refusal.problems().stream()
                .map(problem -> problem.place().inWords() + "\n" + problem.message())
                .collect(Collectors.joining("\n\n"))
            : CrashLog.report("studio", failure));
  }

  /** One piece of work that has been started. */
  public final class Job<T> {
    private final ProgressBar bar = Controls.styled(new ProgressBar(), Styles.SMALL);
    private final Button cancel = Controls.styled(new Button("Cancel"), Styles.SMALL, Styles.FLAT);
    private final List<Runnable> afterwards = new ArrayList<>();
    private final HBox display;
    private final FutureTask<T> task;

    private Job(String doing, String failure, Callable<T> work, Consumer<T> then) {
      display = Controls.row(new Label(doing), bar, cancel);
      cancel.setOnAction(event -> cancel());
      task =
          new FutureTask<>(work) {
            @Override
            protected void done() {
              Platform.runLater(() -> finish(failure, then));
            }
          };
    }

    public void cancel() {
      task.cancel(true);
    }

    /** For work that knows how far it is, from 0 to 1. */
    public void showProgress(DoubleProperty share) {
      share.addListener((property, was, now) -> bar.setProgress(now.doubleValue()));
    }

    /** For work that must not be interrupted half-way. */
    public void withoutCancel() {
      Controls.show(cancel, false);
    }

    /** For work that lasts until the user ends it. */
    public void withoutBar() {
      bar.setProgress(0);
      Controls.show(bar, false);
      cancel.setText("Stop");
    }

    /** Runs on the UI thread when the work ends, however it ends. */
    public void always(Runnable action) {
      afterwards.add(action);
    }

    private void finish(String failure, Consumer<T> then) {
      running.remove(this);
      // An endless bar keeps animating even when it is out of the scene.
      bar.setProgress(0);
      getRightItems().remove(display);
      afterwards.forEach(Runnable::run);
      try {
        if (!task.isCancelled()) {
          then.accept(task.get());
        }
      } catch (ExecutionException | InterruptedException failed) {
        report(failure, requireNonNullElse(failed.getCause(), failed));
      }
    }
  }
}
