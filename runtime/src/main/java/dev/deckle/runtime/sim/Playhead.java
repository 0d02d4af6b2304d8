package dev.deckle.runtime.sim;

import dev.deckle.shared.geometry.mesh.Animation;
import dev.deckle.shared.geometry.mesh.Rig;
import org.jspecify.annotations.Nullable;

/** How far an entity's animation has got. Only presentation works the pose out. */
public record Playhead(
    Animation animation,
    boolean loops,
    double time,
    double lastStep,
    boolean playing,
    Rig.@Nullable Moment fading,
    double weight) {
  /** Its moment between the last tick, at 0, and this one, at 1. */
  public Rig.Moment momentAt(double share) {
    double then = time - (1 - share) * lastStep;
    return new Rig.Moment(
        animation, loops && animation.duration() > 0 ? then % animation.duration() : then);
  }
}
