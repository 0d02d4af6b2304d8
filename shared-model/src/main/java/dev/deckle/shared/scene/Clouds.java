package dev.deckle.shared.scene;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("The clouds of a sky.")
public record Clouds(
    @Doc("How much of the sky they cover. At 0 there are none.") @Range(min = 0, max = 1) @Live
        double cover,
    @Doc("Their colour, before the sun and the sky light them.") @Live Colour colour,
    @Doc("How large each one is.") @Range(min = 0.2, max = 5) double size,
    @Doc("How fast they pass towards +X, a kilometre up.")
        @Unit("m/s")
        @Range(min = -200, max = 200)
        double wind) {
  public Clouds() {
    this(0, Colour.WHITE, 1, 12);
  }
}
