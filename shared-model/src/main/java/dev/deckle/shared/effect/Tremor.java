package dev.deckle.shared.effect;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import java.util.List;

/**
 * One shake, which dies away.
 *
 * @param start in seconds, on the clock that it is asked by
 */
public record Tremor(Shaken what, double strength, double start, double time) {
  /** However many shakes add up, no more than this is shown. */
  public static final double STRONGEST = 10;

  /**
   * At strength 1: degrees of the camera's pitch, turn and roll, and shares of the picture's height
   * for the HUD.
   */
  private static final Vec3 DEGREES = new Vec3(0.9, 0.7, 0.6);

  private static final double HEIGHTS = 0.012;

  /** What a shake moves. */
  public enum Shaken {
    @Doc("The world shakes, and the screens over it stay still.")
    @Label("the camera")
    CAMERA,
    @Doc("The screens shake, and the world stays still.")
    @Label("the HUD")
    HUD,
    @Doc("Both shake.")
    @Label("the camera and the HUD")
    BOTH
  }

  /** How some shakes turn the camera, for a player who wants a share of that. */
  public static Quat ofCamera(List<Tremor> tremors, double now, double share) {
    return Quat.ofDegrees(sum(tremors, Shaken.CAMERA, now).times(DEGREES).times(share));
  }

  /** How far they move the HUD to the right and up, in heights of the picture. */
  public static Vec3 ofHud(List<Tremor> tremors, double now) {
    return sum(tremors, Shaken.HUD, now).times(HEIGHTS).withAxis(2, 0);
  }

  public boolean isOver(double now) {
    return now >= start + time;
  }

  private static Vec3 sum(List<Tremor> tremors, Shaken part, double now) {
    Vec3 sum = Vec3.ZERO;
    for (Tremor tremor : tremors) {
      if (tremor.what == part || tremor.what == Shaken.BOTH) {
        sum = sum.plus(tremor.at(now));
      }
    }
    return sum.length() > STRONGEST ? sum.unit().times(STRONGEST) : sum;
  }

  private Vec3 at(double now) {
    double age = now - start;
    if (age < 0 || isOver(now)) {
      return Vec3.ZERO;
    }
    double left = 1 - age / time;
    return new Vec3(wave(age, 11, 17.3), -wave(age, 13.1, 7.9), wave(age, 9.2, 14.9))
        .times(strength * left * left);
  }

  /** Two pitches that share no beat, both slow enough to be seen at 60 frames a second. */
  private static double wave(double age, double hertz, double other) {
    return 0.65 * Math.sin(2 * Math.PI * hertz * age) + 0.35 * Math.sin(2 * Math.PI * other * age);
  }
}
