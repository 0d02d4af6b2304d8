package dev.deckle.studio.editor.strings;

import dev.deckle.studio.tool.strings.Cells;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Typing;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.InputMethodEvent;

/** Where one plural form is typed, or the whole of a plain string. */
final class FormBox extends TextArea implements Typing {
  private static final double FRAME = 2 * GridCell.MARGIN + 2;
  private static final int MOST_LINES = 10;

  /** A Korean input method ends its syllable and then passes on the Enter that ended it. */
  private static final long ECHO_NANOS = 25_000_000;

  final Label label = Controls.styled(new Label(), "form-label");
  private final Typing editor;
  private Script script = Script.LEFT_TO_RIGHT;
  private boolean composing;
  private long composedAt = System.nanoTime() - ECHO_NANOS;

  FormBox(Typing editor) {
    this.editor = editor;
    setWrapText(true);
    setMinHeight(FRAME);
    addEventFilter(
        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
        event -> {
          if (composing && event.getComposed().isEmpty()) {
            composedAt = System.nanoTime();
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
    setText(text);
    end();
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
