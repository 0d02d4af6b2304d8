package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Turns the view to a point.")
@Label("Look at a point")
@Says("look at {point}")
public record LookAt(@Doc("What to look at.") @Unit("m") Vec3 point) implements Step {
  public LookAt() {
    this(Vec3.ZERO);
  }
}
