package dev.deckle.runtime.input;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;

/**
 * One hand. Its poses are along the world's axes, from the standing player's eyes.
 *
 * @param pose where a held tool is drawn, and where a tracked hand touches
 * @param aim what it points at; its up axis lies in the plane of a cut
 * @param trigger works a tool, or with none, does as the grip does
 * @param tracked whether it works by touch, and not along its aim
 * @param adjustment what stands in for an arm and a wrist where it is not tracked
 */
public record Hand(
    Pose pose, Pose aim, boolean trigger, boolean grip, boolean tracked, Adjustment adjustment) {
  /**
   * Running totals, so that none is lost or counted twice between a frame and a tick. Only their
   * changes matter.
   *
   * @param stretch metres away from the player
   * @param twist about the view's own axes
   * @param notches of the wheel, while it is the tool's
   */
  public record Adjustment(double stretch, Quat twist, int notches) {
    public static final Adjustment NONE = new Adjustment(0, Quat.NONE, 0);

    public Adjustment stretched(double metres) {
      return new Adjustment(stretch + metres, twist, notches);
    }

    public Adjustment twisted(Quat turn) {
      return new Adjustment(stretch, turn.times(twist).unit(), notches);
    }

    public Adjustment turned(int more) {
      return new Adjustment(stretch, twist, notches + more);
    }
  }

  /** The second hand of a player who has only one. */
  public static final Hand ABSENT = untracked(Pose.ORIGIN, Pose.ORIGIN, false);

  public static Hand untracked(Pose pose, Pose aim, boolean trigger) {
    return new Hand(pose, aim, trigger, false, false, Adjustment.NONE);
  }

  public static Hand tracked(Pose pose, boolean trigger, boolean grip) {
    return new Hand(pose, pose, trigger, grip, true, Adjustment.NONE);
  }

  public Hand pressing(boolean withTrigger, boolean withGrip) {
    return new Hand(pose, aim, withTrigger, withGrip, tracked, adjustment);
  }

  /** A tracked hand keeps its grip, or a menu would make it drop what it holds. */
  public Hand still() {
    return pressing(false, tracked && grip);
  }

  public Hand with(Adjustment changed) {
    return new Hand(pose, aim, trigger, grip, tracked, changed);
  }
}
