package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;

/**
 * Where a character is, and what it is doing.
 *
 * @param time seconds along the jump or fall curve
 */
public record Stance(Vec3 feet, Phase phase, double time) {
  /** Which curve, if any, sets the height. */
  public enum Phase {
    STANDING,
    JUMPING,
    FALLING
  }

  public static Stance standing(Vec3 feet) {
    return new Stance(feet, Phase.STANDING, 0);
  }

  public static Stance falling(Vec3 feet) {
    return new Stance(feet, Phase.FALLING, 0);
  }

  public boolean grounded() {
    return phase == Phase.STANDING;
  }
}
