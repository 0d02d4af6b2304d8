package dev.deckle.studio.play;

import dev.deckle.shared.io.EditSender;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.sound.Sound;
import dev.deckle.studio.process.Installation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The real player in a child process, kept up to date with a project. No method blocks. */
public final class LivePlayer implements AutoCloseable {
  /** Is called on background threads. */
  public interface Listener {
    void heard(FromPlayer message);

    /** The player is of no more use, and must be closed. */
    void failed(Throwable why);
  }

  private final ProjectFolder folder;
  private final Listener listener;
  private final PlayerProcess process;
  private final EditSender edits;

  /** Apart from the thread that sends, so that input never waits for a project to be checked. */
  private final ExecutorService checker = Executors.newSingleThreadExecutor(PlayerProcess::daemon);

  private @Nullable Project accepted;

  /** Starts the process. */
  public LivePlayer(Installation installation, ProjectFolder folder, Listener listener)
      throws IOException {
    this.folder = folder;
    this.listener = listener;
    process = new PlayerProcess(installation, listener);
    edits = new EditSender(folder.models(), process.folder());
  }

  /**
   * Sends a project, and then some messages, unless it has errors.
   *
   * @param stored is asked on a background thread
   * @param verdict is given the errors, or none, on that thread
   */
  public void offer(
      Supplier<Project> stored, List<ToPlayer> then, Consumer<List<Problem>> verdict) {
    checker.execute(
        () -> {
          try {
            sendChanges(stored.get());
            then.forEach(process::send);
            verdict.accept(List.of());
          } catch (Refusal refusal) {
            verdict.accept(refusal.problems());
          } catch (IOException failure) {
            listener.failed(cannotShare(failure));
          } catch (RuntimeException failure) {
            listener.failed(failure);
          }
        });
  }

  /**
   * Shares the file first, and so works for a project that has errors too. {@code refused} is
   * called on a background thread.
   */
  public void audition(ToPlayer.Audition trial, Consumer<Refusal> refused) {
    checker.execute(
        () -> {
          try {
            folder.models().recordingOf(FileAsset.withFile(new Sound(), trial.file()));
            edits.share(trial.file());
            process.send(trial);
          } catch (Refusal damaged) {
            refused.accept(damaged);
          } catch (IOException failure) {
            listener.failed(cannotShare(failure));
          }
        });
  }

  /** Sends a message after whatever has been offered. */
  public void sendInTurn(ToPlayer message) {
    checker.execute(() -> process.send(message));
  }

  /** Sends a message that may overtake an offer. */
  public void send(ToPlayer message) {
    process.send(message);
  }

  /** Copies out a frame as BGRA rows from the top down, and lets the player draw the next. */
  public void take(FromPlayer.Frame frame, ByteBuffer pixels) {
    int row = 4 * frame.width();
    for (int y = 0; y < frame.height(); y++) {
      pixels.put(y * row, process.frameFile(), (frame.height() - 1 - y) * row, row);
    }
    send(new ToPlayer.Taken());
  }

  @Override
  public void close() {
    checker.shutdownNow();
    process.close();
  }

  /** Why the folder that the player reads from could not be made or filled. */
  public static Refusal cannotShare(IOException failure) {
    return new Refusal(
        Place.of(System.getProperty("java.io.tmpdir")),
        "The player's temporary files cannot be written: " + Refusal.cause(failure) + ".");
  }

  private void sendChanges(Project project) throws IOException {
    if (!project.equals(accepted)) {
      Refusal.ifErrors(folder.problemsForPlay(project));
      edits.next(project).ifPresent(process::send);
      accepted = project;
    }
  }
}
