package dev.deckle.runtime.present.worn;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A place before a head, which stays where it is until the head has left it well behind, and then
 * drifts after it.
 */
final class Trailing {
  /** A head that is tilted less than this many degrees has a place that is level. */
  private static final double LEVEL = 10;

  private static final double STEEPEST = 70;

  /** In seconds. */
  private static final double LAG = 0.25;

  /** It comes to rest within this share of its slack. */
  private static final double ARRIVED = 0.08;

  private final double slackDegrees;
  private final double slackMetres;
  private @Nullable Pose from;
  private boolean drifting;

  Trailing(double slackDegrees, double slackMetres) {
    this.slackDegrees = slackDegrees;
    this.slackMetres = slackMetres;
  }

  /** Where a head would be that had it straight ahead. It never rolls. */
  Pose follow(Pose head, double seconds) {
    double pitch = Math.toDegrees(Math.asin(Numbers.clamp(head.ahead().direction().y(), -1, 1)));
    Pose wanted =
        new Pose(
            head.position(),
            SteadyView.level(head)
                .rotation()
                .times(
                    Quat.around(
                        Vec3.RIGHT,
                        Math.copySign(
                            Numbers.clamp(
                                2 * (Math.abs(pitch) - LEVEL),
                                0,
                                Math.min(Math.abs(pitch), STEEPEST)),
                            pitch))));
    Pose now = from == null ? wanted : from;
    double off =
        Math.max(
            Math.toDegrees(wanted.rotation().times(now.rotation().inverse()).radians().length())
                / slackDegrees,
            wanted.position().distance(now.position()) / slackMetres);
    drifting = off > (drifting ? ARRIVED : 1);
    if (drifting) {
      Pose moved = now.towards(wanted, 1 - Math.exp(-seconds / LAG));
      now = new Pose(moved.position(), Quat.facing(moved.ahead().direction()));
    }
    from = now;
    return now;
  }

  /** The next place is straight ahead. */
  void forget() {
    from = null;
  }
}
