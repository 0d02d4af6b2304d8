package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.exchange.strings.Format;
import dev.deckle.studio.exchange.strings.Hints;
import dev.deckle.studio.exchange.strings.Outgoing;
import dev.deckle.studio.exchange.strings.StringFile;
import dev.deckle.studio.exchange.strings.StringMerge;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sends strings out and takes them back, with the real pointer and keys. */
class StringFilesTest {
  @TempDir Path scratch;

  @Test
  void aReturnedFileIsDecodedMappedAndItsConflictSettledAsOneUndoStep() throws Exception {
    Path game = scratch.resolve("game");
    new Yard().saveTo(game);
    ProjectFolder folder = new ProjectFolder(game);
    folder.save(with(folder.saved(), "key,en,fr\ngo,Go,Va\nstop,Stop,Halte\n"));
    Path sent = scratch.resolve("sent.csv");
    new Outgoing(folder.saved()).write(sent, Format.CSV, "fr");
    folder.save(with(folder.saved(), "key,fr\ngo,Allez\nstop,Stoppe\n"));
    List<String> lines =
        Files.readString(sent)
            .substring(1)
            .replace("Va", "Prêt")
            .replace("Halte", "Arrêt")
            .lines()
            .toList();
    Files.write(
        sent,
        List.of(lines.get(0) + ",GE", lines.get(1) + ",Los", lines.get(2)),
        Charset.forName("windows-1252"));

    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openStrings(game);
      studio.click("Files", "Import strings…");
      Project before = studio.project();
      studio.enter("#strings-file", sent);
      studio.find("The file cannot be read as it is");
      assertThat(studio.shows("Import")).isFalse();
      studio.choose("#import-encoding", "Western European (windows-1252)");
      studio.find("2 conflicts");
      studio.choose("#column-GE", "Another language…");
      studio.enter("#language-name", "Deutsch");
      studio.find("2 conflicts, 1 new language (German), 1 text added");
      studio.click("Take the file's", "Import");
      studio.settle();
      assertThat(texts(studio.project(), "fr")).containsExactly("Prêt", "Stoppe");
      assertThat(texts(studio.project(), "de")).containsExactly("Los", "Stop");

      studio.click("Files", "Export strings…");
      studio.enter("#strings-export-file", scratch.resolve("again.po"));
      studio.settle();
      assertThat(Files.readString(scratch.resolve("again.po"))).contains("msgstr \"Prêt\"");

      studio.keys(KeyCode.CONTROL, KeyCode.Z);
      assertThat(studio.project()).isEqualTo(before);
    }
  }

  private Project with(Project project, String table) throws IOException {
    return new StringMerge(
            project,
            StringFile.read(
                Files.writeString(scratch.resolve("in.csv"), table), Hints.NONE, project))
        .result(change -> false);
  }

  private static List<String> texts(Project project, String tag) {
    return project.stringKeys().stream()
        .filter(key -> key.name().matches("go|stop"))
        .map(key -> project.texts(tag).get(Ref.to(key)))
        .toList();
  }
}
