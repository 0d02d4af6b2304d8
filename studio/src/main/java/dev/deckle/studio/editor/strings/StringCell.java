package dev.deckle.studio.editor.strings;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.schema.Id;
import dev.deckle.studio.ui.Typing;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A cell that keeps what was typed however editing ends, unless that is by Escape. */
final class StringCell extends TableCell<Id, String> {
  private static final PseudoClass MISSING = PseudoClass.getPseudoClass("missing");

  private final String whenEmpty;
  private final boolean manyLines;
  private final BiConsumer<Id, String> write;
  private @Nullable Box box;

  StringCell(String whenEmpty, boolean manyLines, BiConsumer<Id, String> write) {
    this.whenEmpty = whenEmpty;
    this.manyLines = manyLines;
    this.write = write;
    setWrapText(true);
  }

  @Override
  public void startEdit() {
    super.startEdit();
    if (isEditing() && box == null) {
      Box opened = new Box(getTableRow().getItem(), requireNonNullElse(getItem(), ""));
      box = opened;
      setText(null);
      setGraphic(opened);
      // Until it has its skin it hears no keys, and a quick typist would lose a letter.
      applyCss();
      opened.selectAll();
      opened.requestFocus();
    }
  }

  /** The table also calls this when the user clicks elsewhere or scrolls the row away. */
  @Override
  public void cancelEdit() {
    Box closing = box;
    box = null;
    super.cancelEdit();
    if (closing != null) {
      closing.commit();
    }
    display();
  }

  @Override
  protected void updateItem(@Nullable String text, boolean empty) {
    super.updateItem(text, empty);
    if (box == null) {
      display();
    }
  }

  private void display() {
    boolean missing = !isEmpty() && requireNonNullElse(getItem(), "").isEmpty();
    setGraphic(null);
    setText(missing ? whenEmpty : getItem());
    pseudoClassStateChanged(MISSING, missing);
  }

  /** It remembers its own row, because the cell may be given another before it commits. */
  private final class Box extends TextArea implements Typing {
    private final Id row;
    private String committed;

    Box(Id row, String text) {
      super(text);
      this.row = row;
      committed = getText();
      setWrapText(true);
      focusedProperty()
          .addListener(
              (property, was, focused) -> {
                if (!focused && box == this) {
                  StringCell.this.cancelEdit();
                }
              });
      addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    @Override
    public void commit() {
      if (!getText().equals(committed)) {
        committed = getText();
        write.accept(row, committed);
      }
    }

    private void key(KeyEvent event) {
      KeyCode code = event.getCode();
      if (code != KeyCode.ENTER && code != KeyCode.ESCAPE && code != KeyCode.TAB) {
        return;
      }
      event.consume();
      if (code == KeyCode.ENTER && event.isShiftDown() && manyLines) {
        replaceSelection("\n");
        return;
      }
      if (code == KeyCode.ESCAPE) {
        setText(committed);
      }
      TableView<Id> table = getTableView();
      table.requestFocus();
      if (code == KeyCode.TAB) {
        StringsTable.step(table, 0, event.isShiftDown() ? -1 : 1);
      } else if (code == KeyCode.ENTER) {
        StringsTable.step(table, 1, 0);
      }
    }
  }
}
