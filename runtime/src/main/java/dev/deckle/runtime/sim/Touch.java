package dev.deckle.runtime.sim;

import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;

/**
 * What one hand could use, or is using.
 *
 * @param point in the world: where it aims or touches, or where it has hold
 * @param using whether it holds, presses or reads it now
 */
public record Touch(Entity entity, Interactive.Manner manner, Vec3 point, boolean using) {
  public boolean isLocked(World world) {
    return manner.isGuided() && world.read(entity.id(), Readout.LOCKED) > 0;
  }
}
