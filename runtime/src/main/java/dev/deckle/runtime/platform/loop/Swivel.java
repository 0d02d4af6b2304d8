package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.sim.Simulation;

/**
 * The angle of the character that is being aimed. A tap turns it to the next notch, and a hold
 * turns it smoothly.
 */
final class Swivel {
  /** In seconds. A shorter press is a tap. */
  private static final double TAP = 0.3;

  /**
   * In degrees a second: a hold starts slowly, so that it can stop anywhere, and gains this much
   * with each second.
   */
  private static final double SLOWEST = 15;

  private static final double FASTEST = 180;
  private static final double GAIN = 130;
  private static final double FINE_NOTCH = 1;

  private double degrees;
  private int heldWay;
  private double heldFor;

  double degrees() {
    return degrees;
  }

  /**
   * To a whole number of steps, so that a character can always be set level again. Positive is
   * anticlockwise.
   */
  void notch(int way, double step, boolean fine) {
    double size = fine ? Math.min(step, FINE_NOTCH) : step;
    set(way * size * (Math.floor(way * degrees / size + 1e-6) + 1));
  }

  /**
   * Takes a tick of the buttons, where 0 is neither. A tap counts as it ends, or a hold would begin
   * with a jump.
   */
  void hold(int way, double step, boolean fine) {
    if (way != heldWay) {
      if (heldWay != 0 && heldFor < TAP) {
        notch(heldWay, step, fine);
      }
      heldWay = way;
      heldFor = 0;
    }
    heldFor += Simulation.TICK;
    if (way != 0 && heldFor >= TAP) {
      set(
          degrees
              + way
                  * Simulation.TICK
                  * (fine ? SLOWEST : Math.min(FASTEST, SLOWEST + GAIN * (heldFor - TAP))));
    }
  }

  private void set(double changed) {
    degrees = Math.IEEEremainder(changed, 360);
  }
}
