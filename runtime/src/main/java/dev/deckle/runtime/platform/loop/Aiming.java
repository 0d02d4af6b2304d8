package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Set;

/** Where a mouse or a stick has turned the view, the held tool, and whatever is carried. */
final class Aiming {
  static final double DEGREES_PER_PIXEL = 0.12;
  private static final double DEGREES_PER_NOTCH = 15;
  static final double STEEPEST_LOOK = 89;

  /**
   * In a side-on level the mouse moves a point within this many pixels of the player, and the hand
   * aims at it.
   */
  private static final double POINTER_REACH = 250;

  private Vec3 pointer = Vec3.RIGHT.times(POINTER_REACH);
  private double yaw;
  private double pitch;
  private double roll;

  /** Whether the wheel rolls the hand. With a brush it only changes the colour. */
  boolean rolls = true;

  double highestLook = STEEPEST_LOOK;

  private Hand.Adjustment adjustment = Hand.Adjustment.NONE;

  /** In degrees. */
  void turn(double right, double up) {
    yaw -= right;
    pitch = Numbers.clamp(pitch + up, -STEEPEST_LOOK, Math.max(pitch, highestLook));
  }

  void turnTool(int notches) {
    roll -= rolls ? notches * DEGREES_PER_NOTCH : 0;
    adjustment = adjustment.turned(notches);
  }

  /** In degrees. The side that faces the player goes the way of the mouse. */
  void twist(double right, double up) {
    if (right != 0 || up != 0) {
      adjustment =
          adjustment.twisted(Quat.around(Vec3.UP, right).times(Quat.around(Vec3.RIGHT, -up)));
    }
  }

  void stretch(double metres) {
    adjustment = adjustment.stretched(metres);
  }

  /** In pixels. */
  void movePointer(double right, double up) {
    Vec3 moved = pointer.plus(new Vec3(right, up, 0));
    pointer = moved.length() > POINTER_REACH ? moved.unit().times(POINTER_REACH) : moved;
  }

  void pointAlong(Vec3 way) {
    pointer = way.unit().times(POINTER_REACH);
  }

  void look(Quat direction) {
    Vec3 ahead = direction.turn(Vec3.FORWARD);
    yaw = Math.toDegrees(Math.atan2(-ahead.x(), -ahead.z()));
    pitch =
        Numbers.clamp(
            Math.toDegrees(Math.asin(Numbers.clamp(ahead.y(), -1, 1))),
            -STEEPEST_LOOK,
            STEEPEST_LOOK);
    roll = 0;
    pointer = Vec3.RIGHT.times(ahead.x() < -0.1 ? -POINTER_REACH : POINTER_REACH);
  }

  InputFrame frame(boolean sideOn, Vec3 move, Set<String> actions, boolean trigger, boolean grip) {
    InputFrame frame =
        sideOn
            ? InputFrame.sideOn(pointer, move.x(), actions, trigger)
            : InputFrame.untracked(
                Quat.ofDegrees(new Vec3(pitch, yaw, 0)), roll, move, actions, trigger);
    return frame.withHands(frame.hand().pressing(trigger, grip).with(adjustment), Hand.ABSENT);
  }
}
