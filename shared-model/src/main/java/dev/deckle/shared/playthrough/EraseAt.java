package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Aims the held eraser at a point, and pulls the trigger. A stroke or a blob of glue must go.")
@Label("Erase at a point")
@Says("erase at {point}")
public record EraseAt(@Doc("Where to aim.") @Unit("m") Vec3 point) implements Step {
  public EraseAt() {
    this(Vec3.ZERO);
  }
}
