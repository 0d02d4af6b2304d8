package dev.deckle.shared.scene;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("The sun or the moon, as it is seen.")
@Label("Sun or moon")
public record SkyDisc(
    @Doc("What to draw.") Shows shows,
    @Doc("How wide it looks. The real ones are half a degree.")
        @Unit("°")
        @Range(min = 0.5, max = 40)
        @Live
        double size,
    @Doc("How much of the moon is lit: 1 is full, and 0.2 a crescent.")
        @Range(min = 0, max = 1)
        @Live
        double phase,
    @Doc(
            "Draws it away from where the light comes from, so that it can be in the picture while things are lit from the front.")
        @Label("Own place")
        boolean apart,
    @Doc("How far above the horizon it is drawn.") @Unit("°") @Range(min = -20, max = 90) @Live
        double height,
    @Doc(
            "Where it is drawn: 180 is straight ahead of a side-on camera, and 160 to the right of that.")
        @Unit("°")
        @Range(min = -360, max = 360)
        @Live
        double bearing)
    implements Conditional {
  /** What can stand in the sky. */
  public enum Shows {
    @Doc("A blazing disc with a glare round it.")
    SUN,
    @Doc("A pale, cratered disc with a halo.")
    MOON,
    @Doc("The light comes from an empty sky.")
    NOTHING
  }

  public SkyDisc() {
    this(Shows.SUN, 4, 1, false, 15, 160);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "shows" -> true;
      case "phase" -> shows == Shows.MOON;
      case "height", "bearing" -> apart && shows != Shows.NOTHING;
      default -> shows != Shows.NOTHING;
    };
  }
}
