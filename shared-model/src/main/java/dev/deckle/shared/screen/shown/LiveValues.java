package dev.deckle.shared.screen.shown;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Widget;
import java.util.HashMap;
import java.util.Map;

/** The values that widgets' {@link Widget#LIVE} fields have been given in play, or in a preview. */
public final class LiveValues {
  private final Map<Id, Map<String, Object>> values = new HashMap<>();

  /** Takes a {@link Double}, which is kept within the field's range, or a {@link Colour}. */
  public void set(Id widget, String field, Object value) {
    Field declared = Descriptor.of(Widget.class).field(field);
    values
        .computeIfAbsent(widget, none -> new HashMap<>())
        .put(
            field,
            value instanceof Double number
                ? (Object) Numbers.clamp(number, declared.min(), declared.max())
                : value);
  }

  /** The field is as its screen has it again. */
  public void reset(Id widget, String field) {
    values.computeIfPresent(
        widget,
        (same, own) -> {
          own.remove(field);
          return own.isEmpty() ? null : own;
        });
  }

  public void clear() {
    values.clear();
  }

  public Widget applyTo(Widget widget) {
    Map<String, Object> own = values.get(widget.id());
    return own == null
        ? widget
        : (Widget)
            Descriptor.of(Widget.class)
                .create(
                    field ->
                        own.containsKey(field.name()) ? own.get(field.name()) : field.read(widget));
  }
}
