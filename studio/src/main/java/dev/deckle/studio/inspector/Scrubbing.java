package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.studio.document.Document;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Lets a number be changed by dragging its label sideways, as one undo step. Shift is finer. */
final class Scrubbing {
  private Document.@Nullable Gesture gesture;
  private double startX;

  /** {@code change} is given the old value, and what moves one number of it. */
  static void attach(
      Node handle, Slot slot, BiFunction<Object, DoubleUnaryOperator, Object> change) {
    Scrubbing state = new Scrubbing();
    Field field = slot.field();
    double step =
        field.unit().equals("°")
                || field.unit().equals("%")
                || field.type() == FieldType.Plain.WHOLE_NUMBER
            ? 0.5
            : field.max() - field.min() <= 2 ? 0.005 : 0.02;
    handle.setCursor(Cursor.H_RESIZE);
    handle.setOnMousePressed(
        event -> {
          event.consume();
          handle.requestFocus();
          state.startX = event.getScreenX();
          state.gesture = slot.workbench().document().begin(slot.editLabel());
        });
    handle.setOnMouseDragged(
        event -> {
          double by = (event.getScreenX() - state.startX) * step * (event.isShiftDown() ? 0.1 : 1);
          DoubleUnaryOperator move =
              old -> Numbers.clamp(Numbers.round(old + by, 3), field.min(), field.max());
          requireNonNull(state.gesture)
              .update(slot.edit(old -> change.apply(requireNonNull(old), move)));
        });
    handle.setOnMouseReleased(event -> requireNonNull(state.gesture).commit());
    handle.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            slot.workbench().document().cancelGesture();
          }
        });
  }
}
