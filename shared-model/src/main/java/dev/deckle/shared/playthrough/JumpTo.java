package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Jumps from where the player stands, steers to a point, and must land at its height.")
@Label("Jump to a point")
@Says("jump to {point}")
public record JumpTo(@Doc("Where the feet must land.") @Unit("m") Vec3 point) implements Step {
  public JumpTo() {
    this(Vec3.ZERO);
  }
}
