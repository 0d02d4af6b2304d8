package dev.deckle.shared.screen;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;

@Doc("Holds other widgets, with or without a background.")
@Label("Panel")
public record PanelWidget() implements WidgetKind {
  @Override
  public Widget dressed(Widget plain) {
    return plain
        .with("framing", plain.framing().fixed(400, 260).padded(20, 20))
        .with("solidity", 85.0)
        .with("corners", 16.0);
  }
}
