package dev.deckle.shared.movement;

import dev.deckle.shared.math.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * A character's size and abilities, in metres, seconds and degrees.
 *
 * @param crouch null where it cannot
 * @param coyoteTime how long after leaving a ledge a jump still counts
 * @param jumpBuffer how long before landing a press still counts
 * @param crouchPace its share of the speed when it is fully crouched
 */
public record Build(
    JumpArc arc,
    @Nullable Crouch crouch,
    double height,
    double radius,
    double stepHeight,
    double steepestSlope,
    double coyoteTime,
    double jumpBuffer,
    double crouchPace) {
  /** Its share of the speed. Only the ground slows it, so a crouched jump goes as far. */
  public double paceIn(Stance stance) {
    return crouch == null || crouch.depth() <= 0 || !stance.grounded()
        ? 1
        : 1 + (crouchPace - 1) * Numbers.clamp(-stance.posture().dip() / crouch.depth(), 0, 1);
  }

  /** A capsule is never lower than it is wide. */
  public double heightIn(Crouch.Posture posture) {
    return Math.max(2 * radius, height + posture.dip());
  }
}
