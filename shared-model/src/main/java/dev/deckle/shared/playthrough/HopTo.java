package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Jumps with the button held for only so long, steers to a point, and must land at its height.")
@Label("Jump with a short press")
@Says("jump to {point} with a press of {time}")
public record HopTo(
    @Doc("Where the feet must land.") @Unit("m") Vec3 point,
    @Doc("How long the button is held. 0 is a tap.") @Unit("s") @Range(min = 0, max = HopTo.LONGEST)
        double time)
    implements Step {
  public static final double LONGEST = 10;

  public HopTo() {
    this(Vec3.ZERO, 0.15);
  }
}
