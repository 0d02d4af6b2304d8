package dev.deckle.runtime.mechanic.player;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/** How far whatever the player stands on, or is pressed by, moves them. */
final class Riding {
  /**
   * Ground that goes further than this in one tick, in metres, has been put somewhere else and
   * leaves the player behind.
   */
  private static final double FURTHEST = 0.5;

  private @Nullable Entity ground;
  private Pose groundPose = Pose.ORIGIN;

  /** The ground's last step, which a jump from it keeps. */
  private Vec3 drift = Vec3.ZERO;

  /** The ground's part of this tick's motion. */
  Vec3 carry(Vec3 feet) {
    if (ground == null) {
      return drift;
    }
    Vec3 step =
        ground.pose().equals(groundPose)
            ? Vec3.ZERO
            : ground.pose().toWorld(groundPose.toLocal(feet)).minus(feet);
    Vec3 carried = step.length() > FURTHEST ? Vec3.ZERO : step;
    drift = carried.horizontal();
    return carried;
  }

  /** Null in the air. */
  void standOn(@Nullable Entity under) {
    ground = under;
    groundPose = under == null ? Pose.ORIGIN : under.pose();
  }

  void reset() {
    ground = null;
    drift = Vec3.ZERO;
  }
}
