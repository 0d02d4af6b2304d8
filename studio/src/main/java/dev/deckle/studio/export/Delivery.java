package dev.deckle.studio.export;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's folder and zip on their way to their places. They are made in a hidden folder beside
 * those, and only renamed in the end, so a failure leaves the earlier ones whole.
 */
final class Delivery implements AutoCloseable {
  private static final String WORK = ".deckle-export-";
  private static final Pattern WORK_OF_PROCESS =
      Pattern.compile(Pattern.quote(WORK) + "(\\d{1,18})-\\d+");
  private static final String EARLIER = "earlier";

  private final Path folder;
  private final Path zip;
  private @Nullable Path work;

  /** Writes nothing yet. {@code label} is the name of the zip, without its ending. */
  Delivery(Path out, String label) throws IOException {
    folder = Files.exists(out) ? out.toRealPath() : out.toAbsolutePath().normalize();
    zip = folder.resolveSibling(label + ".zip");
  }

  Path folder() {
    return folder;
  }

  Path zip() {
    return zip;
  }

  /**
   * @throws Refusal where anything that no export made would be lost
   */
  void requireRoom() throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(folder)) {
      throw new Refusal(
          Place.of(folder), "It is a file, so it was left alone. Choose a new or empty folder.");
    }
    Optional<Path> foreign = Files.exists(folder) ? Contents.foreignIn(folder) : Optional.empty();
    if (foreign.isPresent()) {
      throw new Refusal(
          Place.of(folder),
          "It holds "
              + foreign.get()
              + ", which no export made, so it was left alone. Choose a new or empty folder.");
    }
    if (zip.equals(folder)) {
      throw new Refusal(
          Place.of(folder), "That is the name of the game's zip. Choose another for its folder.");
    }
    if (Files.exists(zip, LinkOption.NOFOLLOW_LINKS) && !GameZip.isOne(zip)) {
      throw new Refusal(
          Place.of(zip),
          "The game's zip would replace it, but no export made it, so it was left alone. Move it, or choose another place.");
    }
  }

  /** Makes the hidden folder, which also shows that the place can be written to. */
  void begin() throws IOException {
    Path beside = requireNonNull(folder.getParent());
    if (!Files.isDirectory(beside)) {
      Files.createDirectories(beside);
    }
    sweep(beside);
    work = Files.createTempDirectory(beside, WORK + ProcessHandle.current().pid() + "-");
  }

  Path freshFolder() {
    return requireNonNull(work).resolve("game");
  }

  Path freshZip() {
    return requireNonNull(work).resolve("game.zip");
  }

  /** Puts both in their places, or neither. */
  void complete() throws IOException {
    Path earlier = requireNonNull(work).resolve(EARLIER);
    if (Files.exists(folder)) {
      Folders.rename(folder, earlier);
    }
    try {
      Folders.rename(freshFolder(), folder);
      Folders.rename(freshZip(), zip);
    } catch (IOException failure) {
      // Should putting it back fail too, closing must not delete the earlier game.
      Path hidden = work;
      Path fresh = freshFolder();
      work = null;
      if (!Files.exists(fresh)) {
        Folders.rename(folder, fresh);
      }
      if (Files.exists(earlier)) {
        Folders.rename(earlier, folder);
      }
      work = hidden;
      throw failure;
    }
  }

  @Override
  public void close() {
    if (work != null) {
      Folders.discard(work);
    }
  }

  /** Removes the work of exports that were killed, unless it holds an earlier game. */
  private static void sweep(Path beside) throws IOException {
    try (Stream<Path> entries = Files.list(beside)) {
      for (Path entry : entries.toList()) {
        Matcher name = WORK_OF_PROCESS.matcher(String.valueOf(entry.getFileName()));
        if (name.matches()
            && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
            && !Files.exists(entry.resolve(EARLIER))) {
          Folders.discard(entry);
        }
      }
    }
  }
}
