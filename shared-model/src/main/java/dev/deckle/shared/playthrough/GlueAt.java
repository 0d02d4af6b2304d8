package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Aims the held glue at a point, and taps. A blob must be left.")
@Label("Glue at a point")
@Says("glue at {point}")
public record GlueAt(@Doc("Where to aim.") @Unit("m") Vec3 point) implements Step {
  public GlueAt() {
    this(Vec3.ZERO);
  }
}
