package dev.deckle.runtime.present.worn;

import dev.deckle.shared.math.Numbers;

/**
 * Works out how dark and how narrow the view must be. It runs on the clock, since a menu stops the
 * game's time.
 */
public final class Comfort {
  private static final double BLINK_SECONDS = 0.18;
  private static final double NARROWING_SECONDS = 0.12;

  /** In metres a second: where the view begins to narrow, and where it is narrowest. */
  private static final double SLOW = 0.2;

  private static final double FAST = 1.5;

  private int cuts;
  private double blink;
  private double fade;
  private double narrowing;

  /**
   * Takes one frame.
   *
   * @param cutsNow how often the view has jumped
   * @param speed how fast it moves without the body
   * @param inWall how far the head is lost, from 0 to 1
   * @param vignette how much narrowing the player wants, from 0 to 1
   */
  public void follow(int cutsNow, double speed, double inWall, double vignette, double seconds) {
    blink = cutsNow != cuts ? 1 : Math.max(0, blink - seconds / BLINK_SECONDS);
    cuts = cutsNow;
    fade = inWall;
    double wanted = vignette * Numbers.clamp((speed - SLOW) / (FAST - SLOW), 0, 1);
    narrowing +=
        Numbers.clamp(
            wanted - narrowing, -seconds / (3 * NARROWING_SECONDS), seconds / NARROWING_SECONDS);
  }

  /** From 0 to 1, which is black. */
  public double darkness() {
    return Math.max(blink, fade);
  }

  /** From 0 to 1. */
  public double narrowing() {
    return narrowing;
  }
}
