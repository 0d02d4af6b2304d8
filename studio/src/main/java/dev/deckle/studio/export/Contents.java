package dev.deckle.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Lists;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The list of what an export wrote into a folder, by which a later one knows what it may replace.
 */
final class Contents {
  private static final String LIST = "data/contents.txt";

  /** What file managers leave in a folder that they have shown. */
  private static final Set<String> DROPPINGS =
      Set.of(".DS_Store", ".directory", "Thumbs.db", "desktop.ini");

  private Contents() {}

  /** Every file under a folder, in order, with forward slashes. */
  static List<String> of(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .map(path -> folder.relativize(path).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    } catch (UncheckedIOException unlisted) {
      throw requireNonNull(unlisted.getCause());
    }
  }

  static long bytes(Path folder) throws IOException {
    long bytes = 0;
    for (String file : of(folder)) {
      bytes += Files.size(folder.resolve(file));
    }
    return bytes;
  }

  static void note(Path game) throws IOException {
    Files.write(game.resolve(LIST), of(game));
  }

  /**
   * Something in a folder that no export put there. It stops at the first, since the folder may be
   * a whole disk.
   */
  static Optional<Path> foreignIn(Path folder) throws IOException {
    Path list = folder.resolve(LIST);
    Set<Path> ours = new HashSet<>();
    if (Files.isRegularFile(list)) {
      for (String file :
          Lists.plus(new String(Files.readAllBytes(list), UTF_8).lines().toList(), LIST)) {
        for (Path path = Path.of(file); path != null; path = path.getParent()) {
          ours.add(path);
        }
      }
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.skip(1)
          .map(folder::relativize)
          .filter(
              path ->
                  !ours.contains(path) && !DROPPINGS.contains(String.valueOf(path.getFileName())))
          .findFirst();
    } catch (UncheckedIOException unlisted) {
      throw requireNonNull(unlisted.getCause());
    }
  }
}
