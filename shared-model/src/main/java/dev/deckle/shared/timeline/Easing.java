package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;

/** How progress follows time. */
public enum Easing {
  @Doc("An even pace.")
  LINEAR,
  @Doc("Starts slowly.")
  EASE_IN,
  @Doc("Ends slowly.")
  EASE_OUT,
  @Doc("Starts and ends slowly.")
  EASE_IN_AND_OUT,
  @Doc("Draws back a little, and then goes.")
  WIND_UP,
  @Doc("Goes a little too far, and comes back.")
  OVERSHOOT,
  @Doc("Lands like a dropped ball.")
  BOUNCE,
  @Doc("Swings about its end, like a spring.")
  SPRING;

  /** Makes a wind-up or an overshoot a tenth of the way. */
  private static final double SWING = 1.70158;

  public double apply(double share) {
    return switch (this) {
      case LINEAR -> share;
      case EASE_IN -> share * share;
      case EASE_OUT -> share * (2 - share);
      case EASE_IN_AND_OUT -> share * share * (3 - 2 * share);
      case WIND_UP -> share * share * (share + SWING * (share - 1));
      case OVERSHOOT -> 1 - WIND_UP.apply(1 - share);
      case BOUNCE -> bounce(share * 11 / 4);
      case SPRING ->
          1 - (1 - share) * (1 - share) * (1 - share) * StrictMath.cos(share * 6 * Math.PI);
    };
  }

  /** A fall that takes 1, and three hops, each half as long as the flight before it. */
  private static double bounce(double time) {
    if (time < 1) {
      return time * time;
    }
    double half = time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
    double fromTop = time - (3 - 3 * half);
    return 1 - half * half + fromTop * fromTop;
  }
}
