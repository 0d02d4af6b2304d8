package dev.deckle.studio.editor.strings.files;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.strings.Change;
import dev.deckle.studio.exchange.strings.Format;
import dev.deckle.studio.exchange.strings.StringMerge;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Path;
import java.util.Set;
import javafx.scene.layout.VBox;

/** Brings a translator's file into the open project, as one undo step. */
public final class StringImport {
  private static final String NOT_IMPORTED = "The strings were not imported";
  private final Workbench workbench;

  public StringImport(Workbench workbench) {
    this.workbench = workbench;
  }

  public void ask() {
    PathBox file = PathBox.file("strings-file", "Strings", Format.allEndings());
    workbench
        .sheets()
        .show(
            "Import strings",
            new VBox(
                6,
                Controls.note(
                    "A CSV, TSV, XLSX, gettext PO or XLIFF file. You will see what it changes first."),
                file),
            new Sheets.Answer("Next", () -> preview(file.path()), file.unusable()),
            Sheets.CANCEL);
  }

  public void preview(Path file) {
    Project before = workbench.project();
    ImportPreview preview = new ImportPreview(workbench, file);
    String name = Words.quoted(String.valueOf(file.getFileName()));
    workbench
        .sheets()
        .show(
            "Import " + name,
            preview,
            new Sheets.Answer(
                "Import",
                () -> apply(name, before, preview.merge(), preview.fromFile()),
                preview.unready()),
            Sheets.CANCEL);
  }

  private void apply(String name, Project before, StringMerge merge, Set<Change> fromFile) {
    workbench
        .jobs()
        .start(
            "Importing " + name,
            NOT_IMPORTED,
            () -> merge.result(fromFile::contains),
            after -> {
              if (workbench.project().equals(before)) {
                workbench.document().edit("Import " + name, same -> after);
                workbench
                    .jobs()
                    .say(
                        after.equals(before)
                            ? "Nothing was changed."
                            : "Imported " + name + ". Undo takes it all back.");
              } else {
                workbench
                    .sheets()
                    .tell(
                        NOT_IMPORTED,
                        "The project was changed while the file was being merged. Import it again.");
              }
            });
  }
}
