package dev.deckle.runtime.platform.loop;

import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.math.Vec3;
import java.util.Set;

/**
 * A gamepad at one moment.
 *
 * @param left where the stick is: X to the right and Y up, each from -1 to 1
 */
public record PadState(Set<PadButton> held, boolean start, Vec3 left, Vec3 right) {
  public static final PadState AT_REST = new PadState(Set.of(), false, Vec3.ZERO, Vec3.ZERO);

  /** A stick at rest is never quite in the middle. */
  private static final double DEAD_ZONE = 0.2;

  boolean isTouched() {
    return start || !held.isEmpty() || Math.max(left.length(), right.length()) > DEAD_ZONE;
  }

  /** How far a stick is pushed, rising from nothing at the edge of its dead zone. */
  static Vec3 pushed(Vec3 stick) {
    double length = stick.length();
    return length <= DEAD_ZONE
        ? Vec3.ZERO
        : stick.unit().times(Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)));
  }
}
