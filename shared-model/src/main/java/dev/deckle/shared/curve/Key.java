package dev.deckle.shared.curve;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("A point that a curve passes through.")
public record Key(
    @Doc("When the curve passes through it.") @Unit("s") @Range(min = 0, max = 3600) double time,
    @Doc("The curve's height there.") @Unit("m") @Range(min = -10_000, max = 10_000) double value,
    @Doc("How the curve runs through it.") Tangent tangent) {
  /** How the slope at a key is found. */
  public enum Tangent {
    @Doc("Smooth, and never overshoots a neighbouring key.")
    SMOOTH,
    @Doc("Level, as at the top of a jump.")
    FLAT,
    @Doc("Straight towards each neighbour.")
    LINEAR
  }

  public Key() {
    this(0, 0, Tangent.SMOOTH);
  }
}
