package dev.deckle.runtime.platform.embedded;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One hand of a simulated headset. It goes along with the head, unless it has been left holding
 * something.
 */
final class SimulatedArm {
  /**
   * From the head. A hand that reaches out comes to the middle of the view, so that looking aims
   * it.
   */
  private static final Vec3 AT_REST = new Vec3(0.17, -0.17, -0.42);

  private static final Vec3 OUTSTRETCHED = new Vec3(0, -0.01, -0.85);

  /** The hand that is not being worked hangs back, out of the way. */
  private static final Vec3 IDLE = new Vec3(0.2, -0.19, -0.38);

  private static final double LONGEST = 0.95;

  /** An unturned hand at rest points at what is this many metres before the eyes. */
  private static final double FOCUS = 1.6;

  /** In seconds. A notch of the wheel would otherwise be a jump, which flings what is held. */
  private static final double LAG = 0.05;

  private final Vec3 mirror;
  private double reach;

  /** How far from the eyes it can be before it is inside something. */
  private double clear = LONGEST;

  private boolean drawnBack;
  private Vec3 moved = Vec3.ZERO;
  private Quat turned = Quat.NONE;

  /** From the head. */
  private Pose pose;

  /** Where in the room it was left with its grip closed. */
  private @Nullable Pose parked;

  private boolean latched;

  /** {@code side} is 1 for the right hand, and -1 for the left. */
  SimulatedArm(int side) {
    mirror = Vec3.ONE.withAxis(0, side);
    pose = Pose.ORIGIN.movedBy(IDLE.times(mirror));
  }

  /** The way from the head to where it would be, with nothing to stop it. */
  Vec3 way() {
    return stretched().plus(moved);
  }

  void stopAt(double metres) {
    clear = metres;
  }

  /** Outstretched, it would hide a menu or a note. */
  void drawBack(boolean back) {
    drawnBack = back;
  }

  void reach(double metres) {
    clear += Math.max(0, metres);
    reach = Numbers.clamp(reach + metres / AT_REST.distance(OUTSTRETCHED), -0.4, 1);
  }

  void move(Vec3 way) {
    moved = stretched().plus(moved).plus(way).atMost(LONGEST).minus(stretched());
  }

  void turn(Quat by) {
    turned = turned.times(by).unit();
  }

  void rest() {
    reach = 0;
    clear = LONGEST;
    moved = Vec3.ZERO;
    turned = Quat.NONE;
  }

  /** The mouse goes to the other hand. One that grips stays closed, and where it is. */
  void leave(boolean gripping, Pose head) {
    latched |= gripping;
    parked = latched ? head.toWorld(pose) : null;
  }

  void takeUp(Pose head) {
    if (parked != null) {
      pose = head.toLocal(parked);
      parked = null;
    }
  }

  /** Its grip is the mouse's again. */
  void unlatch() {
    latched = false;
  }

  boolean isLatched() {
    return latched;
  }

  /** Where it is in the room after some seconds. */
  Pose follow(Pose head, boolean worked, double seconds) {
    if (parked != null) {
      parked =
          new Pose(
              head.position().plus(parked.position().minus(head.position()).atMost(LONGEST)),
              parked.rotation());
      return parked;
    }
    Quat pointing = Quat.facing(Vec3.FORWARD.times(FOCUS).minus(stretched()));
    Pose wanted =
        worked
            ? new Pose(way().atMost(clear), pointing.times(turned))
            : Pose.ORIGIN.movedBy(IDLE.times(mirror));
    pose = pose.towards(wanted, 1 - Math.exp(-seconds / LAG));
    return head.toWorld(pose);
  }

  private Vec3 stretched() {
    return AT_REST.towards(OUTSTRETCHED, drawnBack ? 0 : reach).times(mirror);
  }
}
