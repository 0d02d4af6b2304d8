package dev.deckle.shared.effect;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;

@Doc("The colour that particles have at one point of their lives.")
public record ColourStop(
    @Doc("From 0 at birth to 1 at death.") @Range(min = 0, max = 1) double at,
    @Doc("It blends into those of its neighbours.") Colour colour) {
  public ColourStop() {
    this(0, Colour.WHITE);
  }
}
