package dev.deckle.shared.terrain;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "What the land is covered with. Noise is added to the height before each band gives way to the next.")
public record Bands(
    @Doc("The lowest band.") Band sand,
    @Doc("The middle band.") Band grass,
    @Doc("The highest band, and cliffs.") Band rock,
    @Doc("The height where sand gives way to grass.") @Unit("m") @Range(min = -1000, max = 2000)
        double grassFrom,
    @Doc("The height where grass gives way to rock.") @Unit("m") @Range(min = -1000, max = 2000)
        double rockFrom,
    @Doc("Ground that is steeper is rock at any height. At 90 none is.")
        @Label("Cliffs from")
        @Unit("°")
        @Range(min = 0, max = 90)
        double cliffSlope,
    @Doc("Over how much height one band fades into the next.")
        @Unit("m")
        @Range(min = 0.01, max = 200)
        double blend,
    @Doc("How far the noise moves a border up and down.") @Unit("m") @Range(min = 0, max = 200)
        double raggedness,
    @Doc("How wide the patches of that noise are.") @Unit("m") @Range(min = 0.1, max = 1000)
        double patchSize) {
  public Bands() {
    this(
        new Band(new Colour(0xe2cf9c), null, 4),
        new Band(new Colour(0x789f50), null, 4),
        new Band(new Colour(0x8b8780), null, 8),
        2,
        18,
        50,
        1.5,
        3,
        9);
  }
}
