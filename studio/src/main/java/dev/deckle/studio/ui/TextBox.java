package dev.deckle.studio.ui;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A text field that commits on Enter or on losing focus, and goes back on Escape. */
public class TextBox extends TextField implements Typing {
  private final Consumer<String> committed;
  private String shown = "";

  public TextBox(Consumer<String> committed) {
    this.committed = committed;
    focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (!focused) {
                commit();
              }
            });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            setText(shown);
          }
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            // Out of the field, Ctrl+Z undoes the edit and not the typing.
            getParent().requestFocus();
          }
        });
  }

  /** Shows the document's text, unless that is unchanged and would wipe out typing. */
  public final void show(String text) {
    if (!text.equals(shown)) {
      shown = text;
      setText(text);
    }
  }

  /**
   * Selects the text once the click that entered has placed its caret, unless typing came first.
   */
  protected final void selectSoon() {
    Platform.runLater(
        () -> {
          if (getText().equals(shown)) {
            selectAll();
          }
        });
  }

  @Override
  public final void commit() {
    String typed = getText();
    if (!typed.equals(shown)) {
      setText(shown);
      committed.accept(typed);
    }
  }
}
