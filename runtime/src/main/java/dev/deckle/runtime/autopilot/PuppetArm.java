package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One arm of a {@link Puppet}. A step says where its hand should be, and it gets there as fast and
 * as far as a person's would.
 */
final class PuppetArm {
  /** In metres, from the shoulder to the palm. */
  static final double LENGTH = 0.72;

  /** How far a shoulder is below the eyes. */
  static final double SHOULDER_DROP = 0.2;

  /** In metres a second: a reach, and careful work. */
  static final double BRISK = 2;

  static final double CAREFUL = 0.6;
  private static final double DEGREES_A_SECOND = 540;
  private static final double THERE = 0.004;

  /**
   * Where a hand waits: before the chest, further out with a load, or over the shoulder, so that
   * its tool touches nothing.
   */
  enum Ease {
    READY,
    LADEN,
    ASIDE
  }

  final int number;
  boolean grip;
  boolean trigger;

  /** Along the world's axes, from the eyes. */
  private Pose pose;

  /** In the world. With none, the hand goes along with the body. */
  private @Nullable Pose goal;

  private double speed = BRISK;

  /** How the hand is turned from the heading while it has no goal. */
  private Quat bearing = Quat.NONE;

  PuppetArm(int number, Quat heading) {
    this.number = number;
    pose = atEase(heading, Ease.READY);
  }

  void aim(Pose wanted, double metresASecond) {
    goal = wanted;
    speed = metresASecond;
  }

  void rest() {
    rest(Quat.NONE);
  }

  void rest(Quat fromHeading) {
    goal = null;
    speed = BRISK;
    bearing = fromHeading;
  }

  Optional<Vec3> goal() {
    return Optional.ofNullable(goal).map(Pose::position);
  }

  boolean rests() {
    return goal == null;
  }

  Pose pose(Vec3 eyes) {
    return pose.movedBy(eyes);
  }

  /** How far it is from its goal, in metres. A radian of the wrist counts as a tenth of one. */
  double gap(Vec3 eyes) {
    return goal == null
        ? 0
        : goal.position().distance(pose.position().plus(eyes))
            + angle(pose.rotation(), goal.rotation()) / 10;
  }

  boolean isThere(Vec3 eyes) {
    return gap(eyes) < THERE;
  }

  Vec3 shoulder(Quat heading) {
    return heading.turn(new Vec3(side() * 0.17, -SHOULDER_DROP, 0));
  }

  /**
   * One tick's move.
   *
   * @param eyes where they will be after it
   * @param stride how far the head moves in it
   * @param ease where it goes with no goal
   */
  Hand move(Vec3 eyes, Vec3 stride, Quat heading, Ease ease) {
    Pose wanted = goal == null ? atEase(heading, ease) : goal.movedBy(eyes.negated());
    Vec3 from = goal == null ? pose.position() : pose.position().minus(stride);
    Vec3 shoulder = shoulder(heading);
    Vec3 within = shoulder.plus(wanted.position().minus(shoulder).atMost(LENGTH));
    Vec3 to = from.plus(within.minus(from).atMost(speed * Simulation.TICK));
    double most = Math.toRadians(DEGREES_A_SECOND) * Simulation.TICK;
    pose =
        new Pose(
            shoulder.plus(to.minus(shoulder).atMost(LENGTH)),
            pose.rotation()
                .evenlyTowards(
                    wanted.rotation(),
                    most / Math.max(most, angle(pose.rotation(), wanted.rotation()))));
    return Hand.tracked(pose, trigger, grip);
  }

  private Pose atEase(Quat heading, Ease ease) {
    Vec3 place =
        switch (ease) {
          case READY -> new Vec3(0.2, -0.28, -0.36);
          case LADEN -> new Vec3(0.15, -0.3, -0.5);
          case ASIDE -> new Vec3(0.25, -0.2, 0.15);
        };
    return new Pose(
        heading.turn(place.withAxis(0, side() * place.x())),
        heading.times(ease == Ease.ASIDE ? Quat.around(Vec3.RIGHT, 100) : bearing));
  }

  private int side() {
    return number == 0 ? 1 : -1;
  }

  private static double angle(Quat from, Quat to) {
    return to.times(from.inverse()).radians().length();
  }
}
