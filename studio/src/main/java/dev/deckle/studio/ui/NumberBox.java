package dev.deckle.studio.ui;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.TypedNumber;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * A field for a number within a range. It selects its text on entry, so that typing replaces it.
 */
public final class NumberBox extends TextBox {
  private static final int DECIMALS = 4;

  /**
   * What is not a number is dropped, and {@code complain} is told; what is out of range is clamped.
   */
  public NumberBox(Field field, DoubleConsumer committed, Consumer<String> complain) {
    super(
        typed ->
            TypedNumber.parse(typed)
                .ifPresentOrElse(
                    number -> {
                      committed.accept(Numbers.clamp(number, field.min(), field.max()));
                      if (!field.allows(number)) {
                        complain.accept(field.label() + " can be " + field.rangeInWords() + ".");
                      }
                    },
                    () ->
                        complain.accept(
                            Words.quoted(typed)
                                + " is not a number. Type one like 1.5, 1,5 or 3/2.")));
    setPrefColumnCount(4);
    setMinWidth(40);
    Controls.tip(this, field.doc());
    focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (focused) {
                selectSoon();
              }
            });
  }

  public void show(double number) {
    show(Numbers.brief(number, DECIMALS));
  }
}
