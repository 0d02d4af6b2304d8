package dev.deckle.shared.handling;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("How briskly something follows the hand, and how much it wobbles.")
public record Spring(
    @Doc("How many times a second it would swing with no damping. Higher follows more tightly.")
        @Unit("Hz")
        @Range(min = 0.1, max = 12)
        double frequency,
    @Doc("At 1 it arrives as fast as it can without overshooting. Less wobbles, and more creeps.")
        @Range(min = 0.05, max = 4)
        double damping) {
  /** The mass in kilograms that halves a spring's stiffness. */
  private static final double ARM = 8;

  public Spring() {
    this(5, 0.9);
  }

  /** Slower for a heavy thing, which therefore lags. */
  public Spring carrying(double mass) {
    return new Spring(frequency * Math.sqrt(ARM / (ARM + mass)), damping);
  }

  /**
   * The speed to go at for some seconds, with a gap still to close. It swings and dies away just as
   * a true spring does, at any setting.
   */
  public double step(double gap, double speed, double seconds) {
    double phase = 2 * Math.PI * frequency * seconds;
    double fade = StrictMath.exp(-damping * phase);
    double beat = phase * Math.sqrt(Math.abs(1 - damping * damping));
    double swing = damping < 1 ? StrictMath.cos(beat) : StrictMath.cosh(beat);
    return fade * fade * speed + (1 + fade * fade - 2 * fade * swing) * gap / seconds;
  }

  public Vec3 step(Vec3 gap, Vec3 velocity, double seconds) {
    return new Vec3(
        step(gap.x(), velocity.x(), seconds),
        step(gap.y(), velocity.y(), seconds),
        step(gap.z(), velocity.z(), seconds));
  }

  /** How far it has got after each tick, when its goal jumps from 0 to 1. The first value is 0. */
  public double[] response(int ticks, double tick) {
    double[] places = new double[ticks + 1];
    double speed = 0;
    for (int i = 1; i <= ticks; i++) {
      speed = step(1 - places[i - 1], speed, tick);
      places[i] = places[i - 1] + speed * tick;
    }
    return places;
  }
}
