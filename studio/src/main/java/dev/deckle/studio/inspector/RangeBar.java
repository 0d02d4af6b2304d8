package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * A thin bar along the foot of a number's box, which shows where it is in a short range, and drags
 * it there as one undo step.
 */
final class RangeBar extends Pane {
  /** A longer range is mostly a limit, and a pixel of it would be too coarse a step. */
  private static final double LONGEST = 20;

  private static final double INSET = 5;
  private static final double THICKNESS = 2;

  private final Slot slot;
  private final Region filled = Controls.styled(new Region(), "filled");
  private Document.@Nullable Gesture gesture;

  RangeBar(Slot slot) {
    this.slot = slot;
    Controls.styled(this, "range-bar");
    setId("bar-" + slot.field().name());
    getChildren().add(filled);
    filled.setManaged(false);
    hoverProperty().subscribe(this::requestLayout);
    setOnMousePressed(
        event -> {
          requestFocus();
          gesture = slot.workbench().document().begin(slot.editLabel());
          drag(event);
        });
    setOnMouseDragged(this::drag);
    setOnMouseReleased(event -> requireNonNull(gesture).commit());
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            slot.workbench().document().cancelGesture();
          }
        });
  }

  static boolean suits(Field field) {
    double length = field.max() - field.min();
    return field.type() == FieldType.Plain.NUMBER
        && length > 0
        && (length <= LONGEST || (field.unit().equals("%") && length <= 100));
  }

  private void drag(MouseEvent event) {
    event.consume();
    Field field = slot.field();
    double length = field.max() - field.min();
    double to =
        Numbers.round(
            field.min() + length * (event.getX() - INSET) / (getWidth() - 2 * INSET),
            length > LONGEST ? 0 : 2);
    requireNonNull(gesture).update(slot.edit(old -> Numbers.clamp(to, field.min(), field.max())));
  }

  /** It is filled from zero, where the range has that. */
  @Override
  protected void layoutChildren() {
    double zero = place(0);
    double value = slot.shared(Number.class, Number::doubleValue).map(this::place).orElse(zero);
    double thickness = THICKNESS * (isHover() ? 2 : 1);
    filled.resizeRelocate(
        Math.min(zero, value) - 1,
        getHeight() - thickness - 1,
        Math.abs(value - zero) + 2,
        thickness);
  }

  private double place(double value) {
    Field field = slot.field();
    return INSET
        + (getWidth() - 2 * INSET)
            * Numbers.clamp((value - field.min()) / (field.max() - field.min()), 0, 1);
  }
}
