package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.WandMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One controller over time. While it is not seen it stays as it was, and it comes back gently, so
 * nothing in it is dropped or thrown.
 */
final class Wrist {
  /** How fast it catches up once it is seen again: metres and degrees a second. */
  private static final double RETURN_SPEED = 1;

  private static final double RETURN_TURN = 180;

  /** How far from the middle of a pad its outer zones begin. */
  private static final double CENTRE = 0.4;

  private Tracking.Wand wand = Tracking.Wand.LOST;

  /** From the head, in the room's axes, so that one which is lost goes along with the player. */
  private Pose pose = new Pose(new Vec3(0, -0.6, -0.2), Quat.NONE);

  private Pose aim = Pose.ORIGIN;
  private boolean everSeen;
  private boolean returning;
  private boolean closed;

  /** After a loss, a button that is up does not count until the hand is back. */
  private boolean trigger;

  private WandMap.@Nullable Zone zone;

  /**
   * @param isFull whether it holds something, which a toggled grip stays closed on
   */
  void follow(Tracking.Wand now, Vec3 head, double seconds, boolean toggles, boolean isFull) {
    Tracking.Wand before = wand;
    wand = now.seen() ? now : Tracking.Wand.LOST;
    zone = !wand.pressed() ? null : before.pressed() && zone != null ? zone : zoneOf(wand.stick());
    if (!now.seen()) {
      returning = everSeen;
      return;
    }
    everSeen = true;
    Pose goal = now.pose().movedBy(head.negated());
    aim = now.pose().toLocal(now.aim());
    double gap =
        Math.max(
            pose.position().distance(goal.position()) / RETURN_SPEED,
            Math.toDegrees(goal.rotation().times(pose.rotation().inverse()).radians().length())
                / RETURN_TURN);
    returning &= gap > seconds;
    pose = returning ? pose.towards(goal, seconds / gap) : goal;
    if (!returning) {
      trigger = now.trigger();
      closed =
          !toggles
              ? now.grip()
              : (now.grip() && !before.grip() && before.seen())
                  ? !(closed && isFull)
                  : closed && (now.grip() || isFull);
    }
  }

  /** The zone that a press began in, so that a rolling thumb does not change it. */
  Optional<WandMap.Zone> zone() {
    return Optional.ofNullable(zone);
  }

  Tracking.Wand wand() {
    return wand;
  }

  /**
   * From the head, in a room that is turned some way. One that has never been seen does nothing.
   */
  Hand hand(Quat room) {
    Pose turned = new Pose(Vec3.ZERO, room).toWorld(pose);
    return everSeen
        ? new Hand(turned, turned.toWorld(aim), trigger, closed, true, Hand.Adjustment.NONE)
        : Hand.tracked(turned, false, false);
  }

  private static WandMap.Zone zoneOf(Vec3 stick) {
    if (stick.length() < CENTRE) {
      return WandMap.Zone.CENTRE;
    }
    return Math.abs(stick.y()) >= Math.abs(stick.x())
        ? (stick.y() > 0 ? WandMap.Zone.UP : WandMap.Zone.DOWN)
        : (stick.x() > 0 ? WandMap.Zone.RIGHT : WandMap.Zone.LEFT);
  }
}
