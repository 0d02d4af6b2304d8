package dev.deckle.shared.screen;

import dev.deckle.shared.schema.Label;

/** What a widget is. The catalogue lists the kinds. */
@Label("Widget")
public interface WidgetKind {
  /** Gives a plain widget the size and the colours that one of this kind starts with. */
  default Widget dressed(Widget plain) {
    return plain;
  }
}
