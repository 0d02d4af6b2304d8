package dev.deckle.studio.editor.strings;

import dev.deckle.studio.tool.strings.Spot;
import dev.deckle.studio.tool.strings.Worklist;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Moves the cursor and opens and closes the editor, as the keys of a spreadsheet do. */
record TableKeys(Worklist worklist, StringGrid grid, CellEditor editor) {
  /** A filter, since the box that has the keyboard would otherwise act on every key itself. */
  void press(KeyEvent event) {
    if (!(event.getTarget() instanceof FormBox box) || event.isConsumed()) {
      return;
    }
    // AltGr arrives as Ctrl and Alt together on Windows, and is typing.
    boolean altGr = event.isControlDown() && event.isAltDown();
    if (box.isComposing() || (event.getCode() == KeyCode.ENTER && box.hasJustComposed())) {
      if (List.of(KeyCode.ENTER, KeyCode.TAB, KeyCode.ESCAPE).contains(event.getCode())) {
        event.consume();
      }
    } else if (!event.isAltDown() && (leave(event) || (!editor.isOpen() && move(event)))) {
      event.consume();
    } else if (!editor.isOpen() && event.isShortcutDown() && !altGr) {
      // The empty box would take Ctrl+Z for its own.
      event.consume();
      grid.fireEvent(event.copyFor(grid, grid));
    }
  }

  /** Keeps what was typed, and moves. */
  void step(int down, int right) {
    editor.finish();
    worklist.moveTo(worklist.cursor().plus(down, right));
    grid.showCursor();
  }

  private boolean leave(KeyEvent event) {
    switch (event.getCode()) {
      case ENTER -> enter(event);
      case TAB -> {
        int way = event.isShiftDown() ? -1 : 1;
        if (event.isShortcutDown()) {
          return false;
        } else if (!editor.stepForm(way)) {
          step(0, way);
        }
      }
      case ESCAPE -> {
        editor.close();
        step(0, 0);
      }
      case F2 -> editor.open();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void enter(KeyEvent event) {
    if (event.isShiftDown()) {
      editor.addLine();
    } else if (!editor.isOpen()) {
      editor.open();
    } else if (!editor.stepForm(1)) {
      step(1, 0);
    }
  }

  private boolean move(KeyEvent event) {
    Spot at = worklist.cursor();
    boolean far = event.isShortcutDown();
    int rows = far ? worklist.rowCount() : 1;
    int columns = worklist.columns().size();
    Spot to =
        switch (event.getCode()) {
          case UP, KP_UP -> at.plus(-rows, 0);
          case DOWN, KP_DOWN -> at.plus(rows, 0);
          case LEFT, KP_LEFT -> at.plus(0, far ? -columns : -1);
          case RIGHT, KP_RIGHT -> at.plus(0, far ? columns : 1);
          case PAGE_UP -> at.plus(-grid.rowsInPage(), 0);
          case PAGE_DOWN -> at.plus(grid.rowsInPage(), 0);
          case HOME -> far ? new Spot(0, at.column()) : new Spot(at.row(), 0);
          case END ->
              far ? new Spot(worklist.rowCount(), at.column()) : new Spot(at.row(), columns);
          default -> null;
        };
    if (to != null && event.isShiftDown()) {
      worklist.extendTo(to);
    } else if (to != null) {
      worklist.moveTo(to);
    }
    return to != null;
  }
}
