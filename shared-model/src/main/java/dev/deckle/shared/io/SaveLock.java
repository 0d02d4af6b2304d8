package dev.deckle.shared.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Lets one program at a time write to a project. The system frees the lock if its holder dies.
 *
 * <p>The lock's file is deleted after use, so that git never sees it. A waiter may therefore get
 * the lock of a file that is gone. To tell, the holder writes a random mark before deleting it: a
 * marked file counts only if opening it again finds the same mark.
 */
final class SaveLock {
  static final String FILE = ".deckle-lock";
  private static final int PAUSE_MILLIS = 20;
  private static final int MOST_TRIES = 3000;

  /** What is done under the lock. */
  interface Work<T> {
    T run() throws IOException;
  }

  private SaveLock() {}

  /** Synchronized because a file lock belongs to the whole process, and so keeps no thread out. */
  static synchronized <T> T holding(Disk disk, Work<T> work) throws IOException {
    Path path = disk.resolve(FILE);
    long lastMark = 0;
    for (int i = 0; i < MOST_TRIES; i++) {
      try (FileChannel channel =
          FileChannel.open(
              path,
              StandardOpenOption.CREATE,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              LinkOption.NOFOLLOW_LINKS)) {
        if (channel.tryLock() != null) {
          ByteBuffer mark = ByteBuffer.allocate(Long.BYTES);
          if (channel.read(mark, 0) <= 0 || mark.getLong(0) == lastMark) {
            try {
              return work.run();
            } finally {
              retire(channel, path);
            }
          }
          lastMark = mark.getLong(0);
        }
      }
      pause();
    }
    throw new IOException("another studio has been saving this project for over a minute");
  }

  private static void retire(FileChannel channel, Path path) {
    try {
      long mark = ThreadLocalRandom.current().nextLong() | 1;
      channel.write(ByteBuffer.allocate(Long.BYTES).putLong(0, mark), 0);
      Files.delete(path);
    } catch (IOException full) {
      // The file stays, and serves the next save as it is.
    }
  }

  private static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("it was cancelled");
    }
  }
}
