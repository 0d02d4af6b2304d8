package dev.deckle.shared.scene;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Three banks of fog, one behind another, that drift by.")
@Label("Drifting fog")
public record Mist(
    @Doc("How much they hide. At 0 there are none.") @Range(min = 0, max = 1) @Live double amount,
    @Doc("Their colour, which no light changes.") @Live Colour colour,
    @Doc("Where they begin: behind the player in a side-on level, and from the eye in any other.")
        @Label("Clear for")
        @Unit("m")
        @Range(min = 0, max = 500)
        @Live
        double start,
    @Doc("How far they go on from there.") @Unit("m") @Range(min = 1, max = 1000) @Live
        double depth,
    @Doc("The height up to which they are at their thickest.")
        @Unit("m")
        @Range(min = -5000, max = 5000)
        @Live
        double level,
    @Doc("Above their level, they thin by half in each such height.")
        @Label("Thins in")
        @Unit("m")
        @Range(min = 0.1, max = 1000)
        @Live
        double thinning,
    @Doc("About how long one wisp is.") @Unit("m") @Range(min = 0.5, max = 500) double size,
    @Doc("How fast they drift towards +X.") @Unit("m/s") @Range(min = -50, max = 50) double wind) {
  public Mist() {
    this(0, new Colour(0xc9d8e6), 2, 24, 1, 3, 9, 0.6);
  }
}
