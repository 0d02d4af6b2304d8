package dev.deckle.shared.vision;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;

/** How unlike two colours look: their distance in Oklab, where black is 100 from white. */
public final class Difference {
  private static final Mixing CONES =
      Mixing.of(
          0.4122214708,
          0.5363325363,
          0.0514459929,
          0.2119034982,
          0.6806995451,
          0.1073969566,
          0.0883024619,
          0.2817188376,
          0.6299787005);
  private static final Mixing OPPONENTS =
      Mixing.of(
          0.2104542553,
          0.7936177850,
          -0.0040720468,
          1.9779984951,
          -2.4285922050,
          0.4505937099,
          0.0259040371,
          0.7827717662,
          -0.8086757660);

  private Difference() {}

  public static double between(Colour one, Colour other) {
    return 100 * oklab(one).distance(oklab(other));
  }

  private static Vec3 oklab(Colour colour) {
    Vec3 cones = CONES.apply(colour.linear());
    return OPPONENTS.apply(
        new Vec3(
            StrictMath.cbrt(cones.x()), StrictMath.cbrt(cones.y()), StrictMath.cbrt(cones.z())));
  }
}
