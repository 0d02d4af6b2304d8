package dev.deckle.studio.editor.strings;

import dev.deckle.studio.editor.context.ContextPanel;
import dev.deckle.studio.editor.strings.files.StringExport;
import dev.deckle.studio.editor.strings.files.StringImport;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** What works beside the table, both in the whole studio and in the localiser's view. */
final class Companions {
  private Companions() {}

  /**
   * Shown at the top of the side panel, which is about 320 pixels wide. The cursor is empty with no
   * row.
   */
  static List<Node> panels(Workbench workbench, ObservableValue<Optional<StringCursor>> cursor) {
    ContextPanel context = new ContextPanel(workbench);
    cursor.subscribe(
        at ->
            context.show(
                at.map(
                        cell ->
                            new ContextPanel.Wording(
                                cell.project(), cell.key(), cell.tag(), cell.count()))
                    .orElse(null)));
    return List.of(context);
  }

  /**
   * The commands that read and write translators' files. They are given the language being worked
   * on.
   */
  static List<MenuItem> files(Workbench workbench, Supplier<String> tag) {
    return List.of(
        Controls.item(
            "Import strings…",
            MaterialDesignF.FILE_IMPORT_OUTLINE,
            () -> new StringImport(workbench).ask()),
        Controls.item(
            "Export strings…",
            MaterialDesignF.FILE_EXPORT_OUTLINE,
            () -> new StringExport(workbench, tag.get()).ask()));
  }
}
