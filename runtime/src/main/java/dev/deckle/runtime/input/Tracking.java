package dev.deckle.runtime.input;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;

/**
 * What a headset, real or simulated, knows at one moment. Poses are in its room: metres from a
 * point on the floor, with Y up and -Z ahead.
 *
 * @param seen whether the head's pose is known
 */
public record Tracking(boolean seen, Pose head, Wand left, Wand right) {
  public static final Tracking LOST = new Tracking(false, Pose.ORIGIN, Wand.LOST, Wand.LOST);

  /**
   * One controller.
   *
   * @param seen false while it is off, out of sight or the dashboard's, and then nothing else
   *     counts
   * @param pose of the palm, with -Z the way that a tool in it points
   * @param aim what it points along
   * @param stick where the thumb is on its pad, or how its stick is pushed: X to the right and Y
   *     up, to 1
   * @param pressed whether the pad is clicked, or the stick is clicked or pushed most of the way
   */
  public record Wand(
      boolean seen,
      Pose pose,
      Pose aim,
      boolean trigger,
      boolean grip,
      boolean menu,
      Vec3 stick,
      boolean pressed) {
    public static final Wand LOST =
        new Wand(false, Pose.ORIGIN, Pose.ORIGIN, false, false, false, Vec3.ZERO, false);
  }
}
