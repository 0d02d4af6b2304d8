package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Flings what is held forward with the wheel, and lets go as it is fast enough to get to a point.")
@Label("Throw at a point")
@Says("throw it at {point}")
public record ThrowAt(@Doc("What it should hit.") @Unit("m") Vec3 point) implements HandStep {
  public ThrowAt() {
    this(Vec3.ZERO);
  }
}
