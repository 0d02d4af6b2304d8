package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;

/**
 * One way of trying to get from a take-off to a landing: run straight at it, jump once, and steer
 * for it in the air. Times are in ticks.
 *
 * @param runUp before the button goes down
 * @param hold how long it stays down; 0 for no jump at all
 * @param pause how long after the take-off the player goes straight up, to get round an overhang
 */
public record Leap(int runUp, int hold, int pause, boolean crouched) {
  /** What the player does in a tick, at a top speed and with some seconds to a tick. */
  public Intent intent(int tick, Vec3 feet, Vec3 landing, double speed, double seconds) {
    Vec3 way = landing.minus(feet).horizontal();
    boolean still = tick >= runUp && tick < runUp + pause;
    return new Intent(
        still ? Vec3.ZERO : way.unit().times(Math.min(speed, way.length() / seconds)),
        Vec3.ZERO,
        tick >= runUp && tick < runUp + hold,
        crouched);
  }
}
