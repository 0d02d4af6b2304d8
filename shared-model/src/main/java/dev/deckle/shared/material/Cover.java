package dev.deckle.shared.material;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Grass, moss or snow that lies on whatever faces up in the world, however the object is turned.")
@Label("Top cover")
public record Cover(
    @Doc("0 is none, a half covers half of the top in patches, and 1 covers all of it.")
        @Range(min = 0, max = 1)
        @Live
        double amount,
    @Doc(
            "The steepest slope that it clings to: 45 keeps it to the tops, and over 90 takes it down walls.")
        @Unit("°")
        @Range(min = 0, max = 180)
        @Live
        double angle,
    @Doc("Multiplies its texture; with none it is drawn as tufts of this colour.") @Live
        Colour colour,
    @Doc("How wide one copy of its texture is. Patches and tufts grow with it.")
        @Unit("m")
        @Range(min = 0.01, max = 1000)
        double size,
    @Doc("0 ends it in a clean line, and 1 in a ragged one.") @Range(min = 0, max = 1)
        double ragged,
    @Doc("How far it hangs down over the edge at the very top of an object, however steep that is.")
        @Unit("m")
        @Range(min = 0, max = 10)
        double overhang) {
  public static final Cover NONE = new Cover();

  public Cover() {
    this(0, 50, new Colour(0x5f9a3c), 1, 0.6, 0.15);
  }

  /** At its full amount, and in its texture's own colours. */
  public Cover grown() {
    return new Cover(1, angle, Colour.WHITE, size, ragged, overhang);
  }

  public boolean shows() {
    return amount > 0;
  }
}
