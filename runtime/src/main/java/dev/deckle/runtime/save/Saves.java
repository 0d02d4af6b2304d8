package dev.deckle.runtime.save;

import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.problem.Refusal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/**
 * One player's save and settings for one game. Changes are written on another thread, so that no
 * tick waits for a disk.
 */
public final class Saves implements AutoCloseable {
  private static final int PAUSE_MILLIS = 500;

  private final Queue<Notice> notices = new ConcurrentLinkedQueue<>();
  private final KeptFile<SavedGame> gameFile;
  private final KeptFile<PlayerSettings> settingsFile;
  private final ScheduledFuture<?> writing;
  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(
          work -> {
            Thread thread = new Thread(work, "saves");
            thread.setDaemon(true);
            return thread;
          });
  private volatile SavedGame game;
  private volatile PlayerSettings settings;

  /**
   * Reads what is there. No state of the folder stops the game: trouble becomes a {@link Notice}.
   */
  public Saves(Path folder) {
    KeptFile.tidy(folder);
    gameFile = new KeptFile<>(SavedGame.FORM, folder, notices::add);
    settingsFile = new KeptFile<>(SettingsFile.FORM, folder, notices::add);
    game = gameFile.value();
    settings = settingsFile.value();
    writing =
        writer.scheduleWithFixedDelay(
            this::flush, PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
  }

  public SavedGame game() {
    return game;
  }

  public PlayerSettings settings() {
    return settings;
  }

  public void keep(SavedGame changed) {
    game = changed;
  }

  public void keep(PlayerSettings changed) {
    settings = changed;
  }

  /** Empties the save, and leaves the settings. */
  public synchronized void startOver() {
    gameFile.startOver();
    game = gameFile.value();
  }

  /** For a save that could be read, but not played. */
  public synchronized void setGameAside(Refusal cause) {
    gameFile.setAside(" (" + cause.problems().get(0).message() + ")");
    game = gameFile.value();
  }

  /** Each notice is given once. */
  public Optional<Notice> nextNotice() {
    return Optional.ofNullable(notices.poll());
  }

  synchronized void flush() {
    gameFile.keep(game);
    settingsFile.keep(settings);
  }

  /** Returns once all is written. */
  @Override
  public void close() {
    writing.cancel(false);
    writer.shutdown();
    flush();
  }
}
