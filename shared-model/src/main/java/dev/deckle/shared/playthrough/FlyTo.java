package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.terrain.Land;

@Doc(
    "Steers the projectile that the player rides for a point, until it is past that or has come to rest.")
@Label("Fly to a point")
@Says("fly to {distance} down the land, {across} to the right and {height} above the sea")
public record FlyTo(
    @Doc("How far down the terrain it is. With no terrain, that is along -Z.")
        @Unit("m")
        @Range(min = -Land.FURTHEST, max = Land.FURTHEST)
        double distance,
    @Doc("How far to the right of the terrain's middle it is.")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        double across,
    @Doc("How high it is.") @Unit("m") @Range(min = -100_000, max = 100_000) double height,
    @Doc("Whether the button is held, for thrust.") boolean boosts)
    implements Step {
  public FlyTo() {
    this(200, 0, 20, false);
  }
}
