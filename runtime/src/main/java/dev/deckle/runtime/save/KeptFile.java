package dev.deckle.runtime.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One versioned file, and the one before it. Each is replaced by a rename, so a kill leaves both
 * whole.
 */
final class KeptFile<T> {
  private static final String FORMAT = "format";
  private static final long LARGEST = 64_000_000;

  private final Form<T> form;
  private final Path folder;
  private final Path current;
  private final Path previous;
  private final Consumer<Notice> notices;
  private ObjectNode tree = JsonNodeFactory.instance.objectNode();
  private byte @Nullable [] bytes;
  private T value;
  private boolean leftAlone;
  private boolean failing;

  KeptFile(Form<T> form, Path folder, Consumer<Notice> notices) {
    this.form = form;
    this.folder = folder;
    this.notices = notices;
    current = folder.resolve(form.name() + ".json");
    previous = folder.resolve(form.name() + ".previous.json");
    value = form.blank();
    try {
      if (Files.exists(current)) {
        load();
      }
    } catch (IOException failure) {
      leftAlone = true;
      tell(Notice.Kind.UNREADABLE, "could not be read: " + Refusal.cause(failure));
    }
  }

  /** As it was read, or last written. */
  T value() {
    return value;
  }

  /** Drops the value, and whatever else the file held. */
  void startOver() {
    tree = tree.objectNode();
    write(form.blank());
  }

  void keep(T changed) {
    if (failing || !changed.equals(value)) {
      write(changed);
    }
  }

  private void write(T changed) {
    value = changed;
    if (leftAlone) {
      return;
    }
    form.writer().accept(changed, tree.put(FORMAT, form.version()));
    byte[] next = JsonText.print(tree);
    try {
      Files.createDirectories(folder);
      if (bytes != null) {
        replace(previous, bytes);
      }
      replace(current, next);
      bytes = next;
      failing = false;
    } catch (IOException failure) {
      if (!failing) {
        tell(Notice.Kind.UNWRITABLE, "could not be written: " + Refusal.cause(failure));
      }
      failing = true;
    }
  }

  /** Goes on as if the file had been found damaged. */
  void setAside(String cause) {
    byte[] refused = bytes;
    value = form.blank();
    tree = tree.objectNode();
    bytes = null;
    try {
      fallBack(
          Files.exists(previous) && !Arrays.equals(refused, Files.readAllBytes(previous)), cause);
    } catch (IOException failure) {
      leftAlone = true;
      tell(Notice.Kind.UNREADABLE, "could not be read: " + Refusal.cause(failure));
    }
  }

  private void load() throws IOException {
    if (!read(current)) {
      fallBack(Files.exists(previous), "");
    }
  }

  private void fallBack(boolean hasPrevious, String cause) throws IOException {
    Path aside =
        Stream.iterate(1, n -> n + 1)
            .map(n -> folder.resolve(form.name() + ".damaged-" + n + ".json"))
            .filter(Files::notExists)
            .findFirst()
            .orElseThrow();
    // A copy, so that a kill at this moment leaves the damage to be found again.
    Files.copy(current, aside);
    if (hasPrevious && read(previous)) {
      replace(current, requireNonNull(bytes));
      tell(
          Notice.Kind.RESTORED,
          "was damaged"
              + cause
              + ", and is kept as "
              + aside.getFileName()
              + ". The one before it is in use");
    } else {
      Files.delete(current);
      tell(
          Notice.Kind.LOST,
          "was damaged"
              + cause
              + ", and is kept as "
              + aside.getFileName()
              + ". There was no sound one before it");
    }
  }

  /** Returns false for a file that is damaged. */
  private boolean read(Path file) throws IOException {
    if (Files.size(file) > LARGEST) {
      return false;
    }
    byte[] content = Files.readAllBytes(file);
    try {
      ObjectNode json = JsonText.parse(file.toString(), content);
      int version = Form.member(json, FORMAT, JsonNode::isInt).intValue();
      if (version < 1) {
        return false;
      }
      if (version > form.version()) {
        leftAlone = true;
        tell(
            Notice.Kind.NEWER,
            "has format " + version + ", from a newer version of the game. It is left alone");
      } else {
        form.migrations()
            .subList(version - 1, form.migrations().size())
            .forEach(step -> step.accept(json));
        value = form.reader().apply(json);
        tree = json;
      }
      bytes = content;
      return true;
    } catch (Refusal damaged) {
      return false;
    }
  }

  /** The temporary file is named for the process, as two copies of a game may be running. */
  private void replace(Path file, byte[] content) throws IOException {
    Path temporary = folder.resolve(ProcessHandle.current().pid() + ".tmp");
    Files.write(
        temporary,
        content,
        StandardOpenOption.CREATE,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.WRITE,
        StandardOpenOption.DSYNC);
    Folders.rename(temporary, file);
  }

  /** Deletes the temporary files of games that were killed. */
  static void tidy(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.tmp")) {
      for (Path file : files) {
        String process = String.valueOf(file.getFileName()).replace(".tmp", "");
        if (process.matches("\\d{1,18}") && ProcessHandle.of(Long.parseLong(process)).isEmpty()) {
          Files.delete(file);
        }
      }
    } catch (IOException absent) {
      // There is nothing to tidy, or it can wait.
    }
  }

  private void tell(Notice.Kind kind, String what) {
    notices.accept(new Notice(form.name(), kind, current + " " + what + "."));
  }
}
