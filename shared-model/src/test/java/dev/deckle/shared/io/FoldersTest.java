package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
  @TempDir Path scratch;

  @Test
  void aRenameThatIsRefusedAtFirstIsTriedAgain() throws Exception {
    Path from = Files.createDirectory(scratch.resolve("from"));
    Files.writeString(from.resolve("new"), "");
    Path inTheWay = Files.createDirectory(scratch.resolve("to")).resolve("old");
    Files.writeString(inTheWay, "");
    assertThatThrownBy(() -> Folders.rename(from, scratch.resolve("to"), 2))
        .isInstanceOf(FileSystemException.class);

    FutureTask<Path> renaming =
        new FutureTask<>(
            () -> {
              Folders.rename(from, scratch.resolve("to"), Integer.MAX_VALUE);
              return scratch.resolve("to/new");
            });
    Thread renamer = new Thread(renaming);
    renamer.start();
    while (renamer.isAlive() && renamer.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    Files.move(scratch.resolve("to"), scratch.resolve("aside"));

    assertThat(renaming.get()).exists();
  }

  @Test
  void aFolderIsDeletedWithItsReadOnlyFiles() throws IOException {
    Path folder = Files.createDirectory(scratch.resolve("folder"));
    assertThat(Files.createFile(folder.resolve("classes.jsa")).toFile().setReadOnly()).isTrue();
    Folders.delete(folder);
    assertThat(folder).doesNotExist();
  }
}
