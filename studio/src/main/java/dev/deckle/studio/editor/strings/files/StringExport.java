package dev.deckle.studio.editor.strings.files;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.strings.Format;
import dev.deckle.studio.exchange.strings.Outgoing;
import dev.deckle.studio.exchange.strings.Role;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * Asks for a format, a language and a file, and writes the strings as they are now, saved or not.
 */
public final class StringExport {
  private final Workbench workbench;
  private final PathBox file = PathBox.toSave("strings-export-file");
  private final RoleChooser language;
  private final Label hint = Controls.note("");
  private final BooleanProperty lacksLanguage = new SimpleBooleanProperty();
  private final Chooser<Format> formats =
      Controls.tip(new Chooser<>(this::choose), "Ask the translator which their tool takes.");
  private Format format = Format.XLSX;
  private String target;

  /** {@code tag} is the language being worked on. */
  public StringExport(Workbench workbench, String tag) {
    this.workbench = workbench;
    target = tag.equals(workbench.project().settings().sourceLanguage()) ? "" : tag;
    language =
        new RoleChooser(
            workbench,
            "export-language",
            "The language that goes beside the source. It may be a new one.",
            "All languages",
            List.of(Role.UNKNOWN),
            this::choose);
  }

  public void ask() {
    formats.setId("export-format");
    formats.setMaxWidth(Double.MAX_VALUE);
    language.show(target.isEmpty() ? Role.UNKNOWN : Role.language(target));
    file.text().set(suggestion(target));
    choose(format);
    GridPane fields = new GridPane(10, 8);
    fields.addColumn(
        0,
        Stream.of("Format", "Language", "File")
            .map(label -> Controls.unshortened(new Label(label)))
            .toArray(Node[]::new));
    fields.addColumn(1, formats, language, file);
    GridPane.setHgrow(file, Priority.ALWAYS);
    hint.setMinHeight(40);
    workbench
        .sheets()
        .show(
            "Export strings",
            new VBox(12, fields, hint),
            new Sheets.Answer("Export", this::confirm, file.unusable().or(lacksLanguage)),
            Sheets.CANCEL);
  }

  private String suggestion(String tag) {
    Path root = workbench.document().folder().root().toAbsolutePath();
    return root.resolveSibling(root.getFileName() + "-" + (tag.isEmpty() ? "strings" : tag))
            .toString()
        + "."
        + format.endings().get(0);
  }

  private void choose(Role role) {
    if (file.text().get().equals(suggestion(target))) {
      file.text().set(suggestion(role.tag()));
    }
    target = role.tag();
    choose(format);
  }

  private void choose(Format chosen) {
    format = chosen;
    formats.show(List.of(Format.values()), Words::label, format);
    file.text()
        .set(
            file.text()
                .get()
                .replaceFirst(
                    "(?i)\\.(" + String.join("|", Format.allEndings()) + ")$",
                    "." + format.endings().get(0)));
    language.setDisable(format == Format.POT);
    lacksLanguage.set(format.needsLanguage() && target.isEmpty());
    hint.setText(
        lacksLanguage.get()
            ? "This format holds one language beside the source. Choose it."
            : "You can go on working. When the file comes back, you are asked only about texts that were changed in both places.");
  }

  /** An ending that was typed decides the format, as on the command line. */
  private void confirm() {
    Path typed = file.path();
    Optional<Format> named = Format.of(typed);
    Format kind = named.filter(other -> !other.endings().equals(format.endings())).orElse(format);
    Path path = named.isPresent() ? typed : Path.of(typed + "." + kind.endings().get(0));
    if (kind.needsLanguage() && target.isEmpty()) {
      workbench
          .sheets()
          .tell(
              "The strings were not exported",
              "A file with that ending holds one language beside the source. Export again, and choose it.");
    } else if (Files.exists(path)) {
      workbench
          .sheets()
          .show(
              "Replace " + Words.quoted(String.valueOf(path.getFileName())) + "?",
              Sheets.text("Any translations in it that you have not imported will be lost."),
              new Sheets.Answer("Replace", () -> write(path, kind)),
              Sheets.CANCEL);
    } else {
      write(path, kind);
    }
  }

  private void write(Path path, Format kind) {
    Project project = workbench.project();
    workbench
        .jobs()
        .start(
            "Exporting strings",
            "The strings were not exported",
            () -> {
              new Outgoing(project).write(path, kind, target.isEmpty() ? null : target);
              return path;
            },
            written ->
                workbench
                    .jobs()
                    .say(
                        "Exported "
                            + Words.count(project.stringKeys().size(), "string")
                            + " to "
                            + written
                            + "."))
        .withoutCancel();
  }
}
