package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Aims the held scissors at a point, and pulls the trigger. Something must be cut.")
@Label("Cut at a point")
@Says("cut at {point} with the blades at {roll}")
public record CutAt(
    @Doc("Where to aim.") @Unit("m") Vec3 point,
    @Doc("0 cuts upright, and 90 across.") @Unit("°") @Range(min = -180, max = 180) double roll)
    implements Step {
  public CutAt() {
    this(Vec3.ZERO, 0);
  }
}
