package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Walks in a straight line until the player is above or below a point.")
@Label("Walk to a point")
@Says("walk to {point}")
public record WalkTo(@Doc("Where to go; its height does not matter.") @Unit("m") Vec3 point)
    implements Step {
  public WalkTo() {
    this(Vec3.ZERO);
  }
}
