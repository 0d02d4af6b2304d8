package dev.deckle.shared.io;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Whole-folder operations, none of which follows a link. */
public final class Folders {
  private static final Logger LOG = Logger.getLogger(Folders.class.getName());

  private static final boolean ON_WINDOWS = File.separatorChar == '\\';
  private static final int TRIES_ON_WINDOWS = 40;
  private static final int PAUSE_MILLIS = 50;

  private Folders() {}

  /**
   * Renames a file or a folder in one step, over any file that is there. Windows refuses while a
   * virus scanner or its search has one of them open, as they do just after it is written, so there
   * it is tried for a while.
   */
  public static void rename(Path from, Path to) throws IOException {
    rename(from, to, ON_WINDOWS ? TRIES_ON_WINDOWS : 1);
  }

  static void rename(Path from, Path to, int tries) throws IOException {
    for (int left = tries - 1; ; left--) {
      try {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException refused) {
        if (left == 0 || refused instanceof NoSuchFileException) {
          throw refused;
        }
        // An interruption cuts the wait short, and is left for the caller.
        java.util.concurrent.locks.LockSupport.parkNanos(
            TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
      }
    }
  }

  /** Whether a folder can be filled without touching anything: it is absent or empty. */
  public static boolean isFree(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.findAny().isEmpty();
    } catch (IOException unlisted) {
      return !Files.exists(folder);
    }
  }

  public static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> tree = Files.walk(from)) {
      for (Path path : tree.toList()) {
        Files.copy(
            path,
            to.resolve(from.relativize(path).toString()),
            LinkOption.NOFOLLOW_LINKS,
            StandardCopyOption.COPY_ATTRIBUTES,
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  public static void delete(Path folder) throws IOException {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        try {
          Files.delete(path);
        } catch (AccessDeniedException denied) {
          // Windows will not delete a file that is read-only, as the JVM's archives of classes are.
          if (Files.isSymbolicLink(path) || !ON_WINDOWS || !path.toFile().setWritable(true)) {
            throw denied;
          }
          Files.delete(path);
        }
      }
    }
  }

  /** Deletes scratch files, whose staying behind is no reason to fail. */
  public static void discard(Path folder) {
    try {
      delete(folder);
    } catch (IOException | UncheckedIOException failure) {
      LOG.log(Level.FINE, "Left behind: " + folder, failure);
    }
  }
}
