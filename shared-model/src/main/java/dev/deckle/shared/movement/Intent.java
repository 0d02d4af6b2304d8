package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;
import java.util.OptionalDouble;

/**
 * What a character is asked to do in one step.
 *
 * @param velocity horizontal, in metres a second
 * @param drift what the ground adds to that, which crouching does not slow
 * @param height what a real head asks of the capsule, in place of the crouch curves
 */
public record Intent(
    Vec3 velocity, Vec3 drift, boolean jump, boolean crouch, OptionalDouble height) {
  public Intent(Vec3 velocity, Vec3 drift, boolean jump, boolean crouch) {
    this(velocity, drift, jump, crouch, OptionalDouble.empty());
  }
}
