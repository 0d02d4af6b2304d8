package dev.deckle.runtime.sim;

import dev.deckle.shared.component.glue.Paste;
import dev.deckle.shared.math.Vec3;

/**
 * A blob of glue as it is to be drawn. The point and the normal are in the entity's own space.
 *
 * @param tick when it was left
 */
public record Dab(Entity on, Vec3 point, Vec3 normal, Paste paste, State state, long tick) {
  /** What has become of it. */
  public enum State {
    AIMED,
    WET,
    HOLDING
  }
}
