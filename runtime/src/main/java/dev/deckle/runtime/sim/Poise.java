package dev.deckle.runtime.sim;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/**
 * How the player is drawn, and where their eyes and their children are. It follows their {@link
 * Bearing} without its sudden turns.
 *
 * @param yaw in degrees about the vertical, counting whole turns
 * @param over how far they have turned upside down, from 0 to 1
 */
public record Poise(double yaw, double over, double height) {
  private static final double DEGREES_A_TICK = 1000 * Simulation.TICK;
  private static final double OVER_A_TICK = Simulation.TICK / 0.35;

  static Poise of(Bearing bearing) {
    return new Poise(
        Quat.facing(bearing.facing()).degrees().y(),
        bearing.upsideDown() ? 1 : 0,
        bearing.height());
  }

  /** A tick later. */
  Poise after(Bearing bearing, Player.View view) {
    Poise goal = of(bearing);
    double turn = Math.IEEEremainder(goal.yaw - yaw, 360);
    if (view == Player.View.SIDE_ON && Math.abs(turn) > 179) {
      // Either way is as short, and this one shows their face.
      turn = Math.copySign(turn, -goal.yaw);
    }
    return new Poise(
        yaw
            + (view == Player.View.FIRST_PERSON
                ? turn
                : Numbers.clamp(turn, -DEGREES_A_TICK, DEGREES_A_TICK)),
        over + Numbers.clamp(goal.over - over, -OVER_A_TICK, OVER_A_TICK),
        goal.height);
  }

  Poise towards(Poise other, double share) {
    return new Poise(
        yaw + (other.yaw - yaw) * share,
        over + (other.over - over) * share,
        height + (other.height - height) * share);
  }

  /** At their soles, with -Z ahead and Y towards their head, given the low end of their capsule. */
  public Pose frame(Vec3 place) {
    Quat rotation = Quat.around(Vec3.UP, yaw).times(Quat.around(Vec3.FORWARD, 180 * eased()));
    Vec3 half = Vec3.UP.times(height / 2);
    return new Pose(place.plus(half.minus(rotation.turn(half))), rotation);
  }

  /** From the low end to the eyes, which stay as far from the crown in a crouch. */
  public Vec3 eyeOffset(Player player) {
    double brow = player.height() - player.eyeHeight();
    return Vec3.UP.times(height - brow + (2 * brow - height) * eased());
  }

  /** Their height, as a share of that standing. */
  public double stature(Player player) {
    return height / player.height();
  }

  private double eased() {
    return over * over * (3 - 2 * over);
  }
}
