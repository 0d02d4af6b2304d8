package dev.deckle.shared.movement;

import dev.deckle.shared.curve.Curve;
import java.util.function.DoublePredicate;

/**
 * The head's height from standing, on its way down and on its way up. The stand curve is stretched
 * to start and end where the crouch curve does.
 */
public record Crouch(Curve down, Curve up) {
  private static final int SAMPLES = 200;

  /** In metres a second: how fast a height that neither curve has is given up. */
  private static final double CATCHING_UP = 1;

  /**
   * How far along one of the curves a character is.
   *
   * @param time along the curve
   * @param dip the head's height from standing
   * @param lag the part of that which is off the curve, after turning back from an overshoot
   */
  public record Posture(boolean lowering, double time, double dip, double lag) {
    public static final Posture UPRIGHT = new Posture(false, Double.POSITIVE_INFINITY, 0, 0);
  }

  /** How far the head ends up below standing. */
  public double depth() {
    return down.valueAt(0) - down.valueAt(down.duration());
  }

  /** Turning back takes up the other curve where it has the same height. */
  public Posture step(Posture from, boolean lowering, double seconds) {
    double start = from.lowering == lowering ? from.time : timeAt(lowering, from.dip);
    double lag = from.lowering == lowering ? from.lag : from.dip - dipAt(lowering, start);
    double left = Math.signum(lag) * Math.max(0, Math.abs(lag) - CATCHING_UP * seconds);
    return new Posture(lowering, start + seconds, dipAt(lowering, start + seconds) + left, left);
  }

  /** A posture that something overhead has stopped at some height. */
  public Posture heldAt(boolean lowering, double dip) {
    double time = timeAt(lowering, dip);
    return new Posture(lowering, time, dip, dip - dipAt(lowering, time));
  }

  public double dipAt(boolean lowering, double time) {
    if (lowering) {
      return down.valueAt(Math.min(time, down.duration())) - down.valueAt(0);
    }
    double end = up.valueAt(up.duration());
    return time >= up.duration() || end == up.valueAt(0)
        ? 0
        : -depth() * (end - up.valueAt(time)) / (end - up.valueAt(0));
  }

  /** The first time at which a curve has got as far as some height; its end where it never does. */
  private double timeAt(boolean lowering, double dip) {
    double duration = (lowering ? down : up).duration();
    DoublePredicate reached =
        time -> lowering ? dipAt(true, time) <= dip : dipAt(false, time) >= dip;
    int sample = 0;
    while (sample < SAMPLES && !reached.test(duration * sample / SAMPLES)) {
      sample++;
    }
    double early = duration * Math.max(0, sample - 1) / SAMPLES;
    double late = duration * sample / SAMPLES;
    while (late - early > 1e-10) {
      double middle = (early + late) / 2;
      if (reached.test(middle)) {
        late = middle;
      } else {
        early = middle;
      }
    }
    return late;
  }
}
