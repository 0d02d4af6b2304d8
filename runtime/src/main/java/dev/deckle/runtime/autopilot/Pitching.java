package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A throw by a tracked hand. A thing lags by its mass and its spring, so the arm takes practice
 * swings until one would hit.
 */
final class Pitching {
  /** In metres a second. */
  private static final double FASTEST = 10;

  /** How many ticks a swing gathers speed for, and lasts. */
  private static final int GATHERING = 9;

  private static final int SWING = 13;

  /** Over how many ticks the game takes a throw's speed. */
  private static final int AVERAGED = 5;

  private static final int MOST_SWINGS = 6;

  /** A swing whose speed is this near the right one, in metres a second, will do. */
  private static final double GOOD = 0.08;

  /** How far above its mark a throw is aimed at least, in degrees. */
  private static final int LOFT = 14;

  private final Game game;
  private final Puppet puppet;
  private final Steering steering;
  private final PuppetArm arm;
  private final Entity entity;
  private final Vec3 mark;
  private Vec3 velocity = Vec3.ZERO;

  Pitching(Game game, Puppet puppet, Steering steering, PuppetArm arm, Vec3 mark) {
    this.game = game;
    this.puppet = puppet;
    this.steering = steering;
    this.arm = arm;
    this.mark = mark;
    entity = puppet.using(arm).orElseThrow().entity();
  }

  Task task() {
    return puppet
        .straighten()
        .then(() -> steering.lookAt(() -> mark))
        .then(
            () -> {
              velocity = launchFrom(middleOfSwing());
              return swing(1, false);
            });
  }

  private Task swing(int count, boolean forReal) {
    Vec3 swung = velocity.atMost(FASTEST);
    Pose start =
        new Pose(
            middleOfSwing().minus(swung.times(travel(SWING) / 2)), puppet.pose(arm).rotation());
    List<Vec3> speeds = new ArrayList<>();
    Task stroke =
        tick -> {
          RigidBody body =
              entity
                  .body()
                  .filter(any -> puppet.using(arm).isPresent())
                  .orElseThrow(() -> failed("it slipped from the hand"));
          speeds.add(body.movement().velocity());
          arm.aim(start.movedBy(swung.times(travel(tick + 1))), FASTEST);
          return tick < SWING ? Optional.of(puppet.idle()) : Optional.empty();
        };
    return puppet
        .stretch(arm, () -> start)
        .then(() -> puppet.pause(0.5))
        .then(() -> stroke)
        .then(
            () -> {
              if (forReal) {
                return puppet.squeeze(arm, false).andFinally(arm::rest);
              }
              Vec3 got =
                  speeds.subList(speeds.size() - AVERAGED, speeds.size()).stream()
                      .reduce(Vec3.ZERO, Vec3::plus)
                      .times(1.0 / AVERAGED);
              Vec3 error = launchFrom(entity.body().orElseThrow().centreOfMass()).minus(got);
              if (error.length() > GOOD && count >= MOST_SWINGS) {
                throw failed(
                    velocity.length() > FASTEST
                        ? "that is too far"
                        : "there was no room to swing it");
              }
              velocity =
                  error.length() > GOOD
                      ? swung.plus(
                          error.times(Numbers.clamp(swung.length() / got.length(), 0.5, 2)))
                      : swung;
              return swing(count + 1, error.length() <= GOOD);
            });
  }

  /** Beside the head, so that the whole swing is within the arm's length. */
  private Vec3 middleOfSwing() {
    return puppet
        .eyes()
        .plus(arm.shoulder(puppet.heading()))
        .plus(puppet.heading().turn(new Vec3(0, 0.1, -0.05)));
  }

  /** How far the hand has gone after some ticks, in seconds at its full speed. */
  private static double travel(int ticks) {
    return (ticks < GATHERING ? ticks * ticks / (2.0 * GATHERING) : ticks - GATHERING / 2.0)
        * Simulation.TICK;
  }

  /** The flattest throw that an arm can make with some to spare. */
  private Vec3 launchFrom(Vec3 point) {
    Vec3 gravity = game.world().physics().gravity();
    Vec3 way = mark.minus(point);
    return IntStream.iterate(LOFT, degrees -> degrees <= 50, degrees -> degrees + 6)
        .mapToObj(
            degrees -> {
              double drop = way.length() * StrictMath.tan(Math.toRadians(degrees));
              double seconds = Math.sqrt(2 * drop / Math.max(1e-3, gravity.length()));
              return way.times(1 / seconds).minus(gravity.times(seconds / 2));
            })
        .filter(launch -> launch.length() < 0.85 * FASTEST)
        .findFirst()
        .orElseThrow(() -> failed("that is too far"));
  }

  private Task.Failed failed(String why) {
    return new Task.Failed(
        "expected to throw "
            + Words.quoted(entity.source().name())
            + " at "
            + mark
            + ", but "
            + why);
  }
}
