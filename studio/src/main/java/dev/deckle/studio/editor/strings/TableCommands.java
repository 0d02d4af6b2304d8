package dev.deckle.studio.editor.strings;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.Translation;
import dev.deckle.studio.tool.strings.CellEdits;
import dev.deckle.studio.tool.strings.Cells;
import dev.deckle.studio.tool.strings.Paste;
import dev.deckle.studio.tool.strings.Spot;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** What can be done to the selected cells, by shortcut or from a menu. */
final class TableCommands {
  /** One {@code ofCells} is the text box's own while a cell is being edited. */
  private record Command(
      String name, List<KeyCombination> keys, boolean ofCells, Runnable action) {}

  private final Workbench workbench;
  private final Worklist worklist;
  private final CellEdits edits;
  private final CellEditor editor;
  private final List<Command> clipboard;
  private final List<Command> translating;

  TableCommands(Workbench workbench, CellEdits edits, TableKeys keys) {
    this.workbench = workbench;
    this.edits = edits;
    worklist = edits.worklist();
    editor = keys.editor();
    clipboard =
        List.of(
            ofCells(
                "Cut",
                () -> {
                  copy();
                  edits.clear();
                },
                "Shortcut+X"),
            ofCells("Copy", this::copy, "Shortcut+C", "Shortcut+Insert"),
            ofCells("Paste", this::paste, "Shortcut+V", "Shift+Insert"),
            ofCells("Clear", edits::clear, "Delete", "Backspace"),
            ofCells(
                "Select all",
                () ->
                    worklist.select(
                        new Spot(worklist.rowCount(), worklist.columns().size()), new Spot(0, 0)),
                "Shortcut+A"));
    translating =
        List.of(
            command("Keep and go on", () -> keys.step(1, 0), "Shortcut+Enter"),
            command("Next unfinished", () -> toUnfinished(1), "Shortcut+Shift+Down"),
            command("Previous unfinished", () -> toUnfinished(-1), "Shortcut+Shift+Up"),
            command("Copy the source", this::copySource, "Shortcut+B"),
            command("Dismiss the warning", this::dismiss, "Shortcut+D"),
            command("Flag doubt, or settle it", this::toggleDoubt, "Shortcut+U"),
            command("Mark reviewed, or a draft", this::toggleReviewed, "Shortcut+R"));
  }

  /** Keys match exactly, so AltGr, which is Ctrl and Alt on Windows, sets off none. */
  void press(KeyEvent event) {
    if (!(event.getTarget() instanceof FormBox box) || box.isComposing()) {
      return;
    }
    Stream.concat(clipboard.stream(), translating.stream())
        .filter(
            command ->
                !(command.ofCells && editor.isOpen())
                    && command.keys.stream().anyMatch(keys -> keys.match(event)))
        .findFirst()
        .ifPresent(
            command -> {
              event.consume();
              command.action.run();
            });
    // On French and Czech keyboards a digit takes Shift, and its key has another code.
    String key = event.getCode().isDigitKey() ? event.getCode().getName() : event.getText();
    if (key.matches(".*\\d") && event.isShortcutDown() && !event.isAltDown()) {
      event.consume();
      insertPlaceholder(key.charAt(key.length() - 1) - '1');
    }
  }

  List<MenuItem> clipboardItems() {
    return items(clipboard);
  }

  List<MenuItem> translatingItems() {
    return items(translating);
  }

  void toggleDoubt() {
    editor.commit();
    edits.toggleDoubt();
  }

  void toggleReviewed() {
    editor.commit();
    edits.toggleReviewed();
  }

  /** One of the source's, counted from 0. */
  void insertPlaceholder(int index) {
    List<Placeholder> gaps =
        worklist.rowCount() == 0
            ? List.of()
            : Placeholder.in(worklist.sheet().source(worklist.sheetRow(worklist.cursor().row())));
    if (index >= 0 && index < gaps.size()) {
      openTranslation();
      editor.active().replaceSelection(gaps.get(index).written());
    }
  }

  /** Puts another string's translation in the editor, to be adapted. */
  void borrow(Translation translation) {
    openTranslation();
    editor.fill(translation::shown, true);
  }

  private void openTranslation() {
    if (worklist.cursor().column() == 0) {
      editor.finish();
      worklist.moveTo(
          new Spot(worklist.cursor().row(), worklist.columns().indexOf(worklist.working()) + 1));
    }
    editor.open();
  }

  private void dismiss() {
    editor.commit();
    String tag = worklist.tag(worklist.cursor().column());
    worklist
        .currentKey()
        .ifPresent(
            key ->
                worklist.flaws().of(key.id(), tag).stream()
                    .findFirst()
                    .ifPresent(
                        flaw -> {
                          edits.dismiss(key, tag, flaw.kind(), true);
                          workbench.jobs().say("Dismissed: " + flaw.message());
                        }));
  }

  private void copySource() {
    if (editor.isOpen()) {
      editor.fill(
          worklist.sheet().source(worklist.sheetRow(worklist.cursor().row()))::shown, false);
    } else {
      edits.copySource();
    }
  }

  private void toUnfinished(int direction) {
    editor.finish();
    if (!worklist.toUnfinished(direction)) {
      workbench.jobs().say("No other string in this list is unfinished.");
    }
  }

  private void copy() {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, edits.copy()));
  }

  private void paste() {
    List<List<String>> block =
        Cells.read(requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
    Paste paste = new Paste(worklist, block);
    Runnable apply =
        () -> {
          edits.apply(paste);
          workbench.jobs().say(paste.inWords());
        };
    if (block.isEmpty()) {
      workbench.jobs().say("There is no text on the clipboard.");
    } else if (paste.leftOut() == 0) {
      apply.run();
    } else {
      workbench
          .sheets()
          .show(
              "It does not all fit",
              Sheets.text(
                  Words.count(paste.leftOut(), "text")
                      + " would fall outside the rows and languages that are listed. Check that the cursor is on the first cell to fill, and that no filter hides rows."),
              new Sheets.Answer("Paste what fits", apply),
              Sheets.CANCEL);
    }
  }

  private List<MenuItem> items(List<Command> commands) {
    return commands.stream()
        .map(
            command -> {
              MenuItem item =
                  Controls.item(
                      command.name,
                      null,
                      () -> {
                        if (command.ofCells) {
                          editor.finish();
                        }
                        editor.takeKeyboard();
                        command.action.run();
                      });
              item.setAccelerator(command.keys.get(0));
              return item;
            })
        .toList();
  }

  private static Command command(String name, Runnable action, String keys) {
    return new Command(name, List.of(KeyCombination.valueOf(keys)), false, action);
  }

  private static Command ofCells(String name, Runnable action, String... keys) {
    return new Command(
        name, Arrays.stream(keys).map(KeyCombination::valueOf).toList(), true, action);
  }
}
