package dev.deckle.shared.screen.shown;

import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Widget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The values that widgets' {@link Widget#LIVE} fields have been given in play, or in a preview. */
public final class LiveValues {
  private static final List<Field> FIELDS = Descriptor.of(Widget.class).fields();

  /** By the place of each field; null where it is as its screen has it. */
  private final Map<Id, @Nullable Object[]> values = new HashMap<>();

  /** Takes a {@link Double} or a {@link Colour} that the field allows. */
  public void set(Id widget, String field, Object value) {
    setter(widget, Descriptor.of(Widget.class).field(field)).accept(value);
  }

  /** As {@link #set}, with the looking up done once, since timelines do it on every tick. */
  public Consumer<Object> setter(Id widget, Field field) {
    @Nullable Object[] own = values.computeIfAbsent(widget, none -> new Object[FIELDS.size()]);
    int index = FIELDS.indexOf(field);
    return value -> own[index] = value;
  }

  public Widget applyTo(Widget widget) {
    @Nullable Object[] own = values.get(widget.id());
    Widget changed = widget;
    for (int i = 0; own != null && i < own.length; i++) {
      Object value = own[i];
      if (value != null) {
        changed = changed.with(FIELDS.get(i).name(), value);
      }
    }
    return changed;
  }
}
