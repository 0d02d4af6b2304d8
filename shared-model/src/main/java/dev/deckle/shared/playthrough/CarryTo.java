package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Brings what is held to a point by the look and the wheel, without walking. A socket or a blob of glue may take it on the way.")
@Label("Bring what is held to a point")
@Says("bring it to {point}")
public record CarryTo(@Doc("Where its middle should be.") @Unit("m") Vec3 point)
    implements HandStep {
  public CarryTo() {
    this(Vec3.ZERO);
  }
}
