package dev.deckle.shared.component.companion;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("A place on a torso that another part is joined at.")
public record PartSocket(
    @Doc("A point of the torso's model.") @Unit("m") @Range(min = -1000, max = 1000) Vec3 point,
    @Doc("How the part that goes in it is turned.") @Unit("°") @Range(min = -360, max = 360)
        Vec3 turn) {
  public PartSocket() {
    this(Vec3.ZERO, Vec3.ZERO);
  }
}
