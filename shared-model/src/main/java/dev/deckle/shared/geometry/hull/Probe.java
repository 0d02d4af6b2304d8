package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Room that no hull may block: a capsule, or with both ends in one place, a sphere.")
public record Probe(
    @Doc("The middle of one end, in the model's own space.") @Unit("m") Vec3 from,
    @Doc("The middle of the other end.") @Unit("m") Vec3 to,
    @Doc("How far the room reaches from the line between its ends.")
        @Unit("m")
        @Range(min = 0.001, max = 1000)
        double radius) {
  public Probe() {
    this(Vec3.ZERO, Vec3.ZERO, 0.05);
  }

  public Vec3 middle() {
    return from.towards(to, 0.5);
  }

  public boolean isSphere() {
    return from.equals(to);
  }
}
