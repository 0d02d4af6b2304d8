package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;

/**
 * What a character is asked to do in one step.
 *
 * @param velocity horizontal, in metres a second
 * @param drift what the ground adds to that, which crouching does not slow
 */
public record Intent(Vec3 velocity, Vec3 drift, boolean jump, boolean crouch) {}
