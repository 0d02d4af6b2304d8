package dev.deckle.shared.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/**
 * Changes several files as one. New content is first written in full under {@code .deckle-save},
 * then a journal, and only then is each file renamed into place. A failure before the journal
 * changes nothing; one after it is rolled back; and a crash after it is finished on the next open.
 * In a folder that others may use, the caller holds the {@link SaveLock}.
 */
final class Commit {
  static final String STAGE = ".deckle-save";
  private static final String JOURNAL = STAGE + "/journal";
  private static final int JOURNAL_MEGABYTES = 64;
  private static final String WRITE = "write ";
  private static final String DELETE = "delete ";

  /** New content for a file, or none to delete it. */
  record Change(String file, Optional<byte[]> content) {}

  private final Disk disk;

  Commit(Disk disk) {
    this.disk = disk;
  }

  /** Refuses, leaving every old file as it was, where the changes cannot all be made. */
  void apply(List<Change> changes) {
    String file = "";
    int moved = 0;
    try {
      stage(changes);
      for (Change change : changes) {
        file = change.file;
        move(file, change.content.isPresent(), moved++);
      }
    } catch (IOException failure) {
      String outcome =
          rollBack(changes.subList(0, moved))
              ? "The files on disk are as they were."
              : "The save will be finished when the project is next opened.";
      throw new Refusal(
          Place.of(disk.root().resolve(file)),
          "Could not save: "
              + Refusal.cause(failure)
              + ". "
              + outcome
              + " Free some space or allow writing, or save to another folder.");
    }
    Folders.discard(disk.root().resolve(STAGE));
  }

  /** Everything up to the point of no return. */
  void stage(List<Change> changes) throws IOException {
    Folders.delete(disk.resolve(STAGE));
    Files.createDirectories(disk.resolve(STAGE));
    StringBuilder journal = new StringBuilder();
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      if (change.content.isPresent()) {
        writeDurably(staged("new", i), change.content.get());
      }
      journal.append(change.content.isPresent() ? WRITE : DELETE).append(change.file).append('\n');
    }
    writeDurably(staged("journal", 0), journal.toString().getBytes(UTF_8));
    Folders.rename(staged("journal", 0), disk.resolve(JOURNAL));
  }

  /** Whether a save is past its point of no return: still at work, or dead. */
  boolean isUnderWay() {
    return disk.stamp(JOURNAL).isPresent();
  }

  /** Completes a save that died after writing its journal. */
  void finishInterrupted() throws IOException {
    Optional<byte[]> journal = disk.read(JOURNAL, JOURNAL_MEGABYTES);
    if (journal.isEmpty()) {
      return;
    }
    List<String> lines = new String(journal.get(), UTF_8).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      boolean write = lines.get(i).startsWith(WRITE);
      String file = lines.get(i).substring(lines.get(i).indexOf(' ') + 1);
      // The journal may have come with a stranger's project, so it can only touch project files.
      if (Layout.isProjectFile(file) && (!write || Files.exists(staged("new", i)))) {
        move(file, write, i);
      }
    }
    Folders.delete(disk.resolve(STAGE));
  }

  private void move(String file, boolean write, int index) throws IOException {
    Path target = disk.resolve(file);
    if (Files.isRegularFile(target)) {
      Folders.rename(target, staged("old", index));
    }
    if (write) {
      Files.createDirectories(requireNonNull(target.getParent()));
      Folders.rename(staged("new", index), target);
    }
  }

  /** Undoes each rename in turn, so that a crash on the way still leaves a journal that is true. */
  private boolean rollBack(List<Change> begun) {
    try {
      for (int i = begun.size() - 1; i >= 0; i--) {
        Path target = disk.root().resolve(begun.get(i).file);
        if (begun.get(i).content.isPresent() && !Files.exists(staged("new", i))) {
          Folders.rename(target, staged("new", i));
        }
        if (Files.exists(staged("old", i))) {
          Folders.rename(staged("old", i), target);
        }
      }
      Path journal = disk.root().resolve(JOURNAL);
      if (Files.exists(journal)) {
        Files.delete(journal);
      }
    } catch (IOException stuck) {
      return false;
    }
    Folders.discard(disk.root().resolve(STAGE));
    return true;
  }

  private Path staged(String kind, int index) throws IOException {
    return disk.resolve(STAGE + "/" + kind + "-" + index);
  }

  static void writeDurably(Path path, byte[] content) throws IOException {
    Files.write(
        path,
        content,
        StandardOpenOption.CREATE_NEW,
        StandardOpenOption.WRITE,
        StandardOpenOption.DSYNC);
  }
}
