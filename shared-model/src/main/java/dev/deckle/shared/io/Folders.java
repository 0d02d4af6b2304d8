package dev.deckle.shared.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Whole-folder operations, none of which follows a link. */
public final class Folders {
  private static final Logger LOG = Logger.getLogger(Folders.class.getName());

  private Folders() {}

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
        Files.delete(path);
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
