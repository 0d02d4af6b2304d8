package dev.deckle.shared.rule;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Says;

@Doc("Changes a colour of one of an object's components.")
@Says("set {property} of {object} to {colour}")
public record SetColour(
    @Doc("What to change.") @PickFrom(PickFrom.Source.COLOURS) String property,
    @Doc("The objects to change.") Target object,
    @Doc("The new colour.") Colour colour)
    implements Action {
  public SetColour() {
    this("look.tint", new Target(), Colour.WHITE);
  }
}
