package dev.deckle.shared.material;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;

@Doc(
    "Light that comes through leaves, paper or cloth, from a lamp inside or from a lamp or the sun behind.")
public record Translucency(
    @Doc("0 lets no light through, and 1 as much as a thin leaf does.")
        @Range(min = 0, max = 1)
        @Live
        double amount,
    @Doc("Tints the light that comes through; white leaves it the surface's own colour.") @Live
        Colour colour) {
  public static final Translucency NONE = new Translucency();

  public Translucency() {
    this(0, Colour.WHITE);
  }

  public boolean shows() {
    return amount > 0;
  }
}
