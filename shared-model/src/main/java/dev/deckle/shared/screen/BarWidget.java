package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;

@Doc("Shows how much there is of something, such as health.")
@Label("Bar")
public record BarWidget(
    @Doc("How much there is.") Expression value,
    @Doc("How much fills it.") @Label("Full at") Expression full,
    @Doc("Fill it from the bottom, and not from the left.") boolean upright)
    implements WidgetKind {
  public BarWidget() {
    this(Expression.of(50), Expression.of(100), false);
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain
        .with("framing", plain.framing().fixed(240, 24).padded(3, 3))
        .with("colour", new Colour(0x6fcf7f))
        .with("solidity", 70.0)
        .with("corners", 12.0);
  }
}
