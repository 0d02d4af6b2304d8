package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;

/**
 * Where a character is, and what it is doing.
 *
 * @param feet at the top of the capsule while it is upside down
 * @param time seconds along the jump or the fall
 */
public record Stance(
    Vec3 feet, boolean upsideDown, Phase phase, double time, Press press, Crouch.Posture posture) {
  /** Which curve, if any, sets the height. */
  public enum Phase {
    STANDING,
    JUMPING,
    FALLING
  }

  /**
   * What is remembered of the jump button, in seconds.
   *
   * @param waiting since a press that has not made a jump yet
   * @param offGround since the ground was left without a jump
   * @param held how long it was down in this jump; {@link JumpArc#FULL_HOLD} while it still is
   */
  public record Press(boolean down, double waiting, double offGround, double held) {
    static final double NEVER = Double.POSITIVE_INFINITY;
    static final Press NONE = new Press(false, NEVER, NEVER, 0);
  }

  public static Stance standing(Vec3 feet) {
    return new Stance(feet, false, Phase.STANDING, 0, Press.NONE, Crouch.Posture.UPRIGHT);
  }

  public boolean grounded() {
    return phase == Phase.STANDING;
  }

  /** Away from the ground. */
  public Vec3 up() {
    return upsideDown ? Vec3.UP.negated() : Vec3.UP;
  }

  public Stance at(Vec3 place) {
    return new Stance(place, upsideDown, phase, time, press, posture);
  }

  /**
   * Put down somewhere else, the right way up. A button that is still held makes no jump, and it
   * stays as low as it is.
   */
  public Stance placedAt(Vec3 place) {
    return new Stance(
        place,
        false,
        Phase.STANDING,
        0,
        new Press(press.down, Press.NEVER, Press.NEVER, 0),
        posture);
  }

  Stance in(Phase next, Vec3 place, double seconds) {
    return new Stance(place, upsideDown, next, seconds, press, posture);
  }

  Stance with(Press changed) {
    return new Stance(feet, upsideDown, phase, time, changed, posture);
  }

  Stance with(Crouch.Posture changed) {
    return new Stance(feet, upsideDown, phase, time, press, changed);
  }
}
