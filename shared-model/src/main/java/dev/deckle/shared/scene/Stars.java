package dev.deckle.shared.scene;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;

@Doc("The stars of a sky.")
public record Stars(
    @Doc("How many there are. At 0 there are none, and the faintest come out last.")
        @Range(min = 0, max = 1)
        @Live
        double amount,
    @Doc("How brightly they shine.") @Range(min = 0, max = 4) @Live double brightness,
    @Doc("How much they flicker.") @Range(min = 0, max = 1) @Live double twinkle) {
  public Stars() {
    this(0, 1, 0.5);
  }
}
