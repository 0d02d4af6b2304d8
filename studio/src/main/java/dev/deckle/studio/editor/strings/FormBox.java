package dev.deckle.studio.editor.strings;

import dev.deckle.studio.tool.strings.Cells;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Typing;
import java.util.List;
import javafx.event.EventHandler;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Where one plural form is typed, or the whole of a plain string. */
final class FormBox extends TextArea implements Typing {
  private static final double FRAME = 2 * GridCell.MARGIN + 2;
  private static final int MOST_LINES = 10;

  /** A Korean input method ends its syllable and then passes on the Enter that ended it. */
  private static final long ECHO_NANOS = 25_000_000;

  /** Less than a hand takes to go from cancelling a word to clicking. */
  private static final long CLICK_NANOS = 200_000_000;

  final Label label = Controls.styled(new Label(), "form-label");
  private final Typing editor;
  private Script script = Script.LEFT_TO_RIGHT;
  private boolean composing;

  /** The text as it was just before an input method took back a word that it had not finished. */
  private @Nullable String dropped;

  private long composedAt = System.nanoTime() - ECHO_NANOS;

  FormBox(Typing editor) {
    this.editor = editor;
    setWrapText(true);
    EventHandler<MouseEvent> watch = event -> keepDroppedWord();
    sceneProperty()
        .subscribe(
            (left, entered) -> {
              if (left != null) {
                left.removeEventFilter(MouseEvent.MOUSE_PRESSED, watch);
              }
              if (entered != null) {
                entered.addEventFilter(MouseEvent.MOUSE_PRESSED, watch);
              }
            });
    setMinHeight(FRAME);
    addEventFilter(
        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
        event -> {
          // A word may end in two events: one takes it back, and the next puts it in for good.
          if ((composing || dropped != null) && event.getComposed().isEmpty()) {
            composedAt = System.nanoTime();
          }
          if (!event.getComposed().isEmpty() || !event.getCommitted().isEmpty()) {
            dropped = null;
          } else if (composing) {
            dropped = getText();
          }
          composing = !event.getComposed().isEmpty();
        });
  }

  /** Whether the keys are an input method's. */
  boolean isComposing() {
    return composing;
  }

  boolean hasJustComposed() {
    return System.nanoTime() - composedAt < ECHO_NANOS;
  }

  /** The skin would otherwise put the next word where an unfinished one had been. */
  void load(String text) {
    if (composing) {
      fireEvent(new InputMethodEvent(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, List.of(), "", 0));
    }
    dropped = null;
    setText(text);
    end();
  }

  /** A click makes some input methods drop the word, an instant before the click itself arrives. */
  private void keepDroppedWord() {
    if (dropped != null && System.nanoTime() - composedAt < CLICK_NANOS) {
      load(dropped);
    }
  }

  void write(Script chosen) {
    script = chosen;
    script.applyTo(this);
  }

  /** Grows with its text. */
  void fit(double width, double least) {
    double text = script.heightOf(getText() + " ", width - 2 * GridCell.PADDING - 6);
    setPrefHeight(Math.max(least, FRAME + Math.min(text, MOST_LINES * script.lineHeight())));
  }

  /** A spreadsheet's cell comes with a line end, and perhaps quotes, that are no part of it. */
  @Override
  public void paste() {
    String copied = Clipboard.getSystemClipboard().getString();
    if (copied != null) {
      List<List<String>> cells = Cells.read(copied);
      replaceSelection(
          cells.size() == 1 && cells.get(0).size() == 1 ? cells.get(0).get(0) : copied);
    }
  }

  @Override
  public void commit() {
    editor.commit();
  }

  @Override
  public boolean isTyping() {
    return editor.isTyping();
  }
}
