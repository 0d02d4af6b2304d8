package dev.deckle.shared.scene;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("What is done to the picture of a level once it is drawn. Screens are left as they are.")
public record Filters(
    @Doc("How strongly bright things glow onto what is round them. Low quality leaves it out.")
        @Range(min = 0, max = 4)
        @Live
        double bloom,
    @Doc("How bright a thing must be to bloom, from 0 for everything to 1 for full brightness.")
        @Label("Blooms from")
        @Range(min = 0, max = 1)
        @Live
        double bloomFrom,
    @Doc("How far the glow reaches: 0 is a tight rim, and 1 a wide haze.")
        @Range(min = 0, max = 1)
        @Live
        double bloomSpread,
    @Doc("Makes edges and fine detail crisper. Players can turn it down.") boolean sharpen,
    @Doc("How much of the sharpening is mixed in.") @Range(min = 0, max = 1) @Live double sharpness,
    @Doc("Below 0 the picture is cooler and bluer; above, warmer and more orange.")
        @Range(min = -1, max = 1)
        @Live
        double temperature,
    @Doc("Each stop doubles the light, and each below 0 halves it.")
        @Unit("stops")
        @Range(min = -8, max = 8)
        @Live
        double exposure,
    @Doc("Above 1, dark things are darker and bright things brighter. Middle grey stays.")
        @Unit("×")
        @Range(min = 0.2, max = 3)
        @Live
        double contrast,
    @Doc("0 is grey, and above 1 colours are stronger.") @Unit("×") @Range(min = 0, max = 3) @Live
        double saturation)
    implements Conditional {
  /** Each primary's share of brightness, in linear light. */
  private static final Vec3 LUMINANCE = new Vec3(0.2126, 0.7152, 0.0722);

  /** By how many stops red rises and blue falls at the warmest. */
  private static final double WARMEST = 0.6;

  public Filters() {
    this(0, 0.85, 0.6, false, 0.2, 0, 0, 1, 1);
  }

  public boolean isGraded() {
    return temperature != 0 || exposure != 0 || contrast != 1 || saturation != 1;
  }

  /**
   * What temperature and exposure multiply linear light by. Temperature alone leaves grey as bright
   * as it was.
   */
  public Vec3 gain() {
    double red = Math.pow(2, WARMEST * Numbers.clamp(temperature, -1, 1));
    Vec3 tint = new Vec3(red, 1, 1 / red);
    return tint.times(Math.pow(2, Numbers.clamp(exposure, -8, 8)) / tint.dot(LUMINANCE));
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "bloomFrom", "bloomSpread" -> bloom != 0;
      case "sharpness" -> sharpen;
      default -> true;
    };
  }
}
