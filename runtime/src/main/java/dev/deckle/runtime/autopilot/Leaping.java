package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Roaming;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A walk in a headset. It goes by teleports along the straight line, and by the stick from where
 * none will do.
 */
final class Leaping implements Task {
  /** In metres: a shorter way is stepped. */
  static final double SHORTEST = 0.5;

  /** The longest teleport, as a share of the player's range. */
  private static final double LONGEST = 0.6;

  /** How near its mark an arc must land, in metres. */
  private static final double NEAR = 0.1;

  private static final long AIMING = Simulation.ticks(0.45);
  private static final long GIVING_UP = Simulation.ticks(0.9);

  private final Game game;
  private final Puppet puppet;
  private final Steering steering;
  private final Supplier<Optional<Vec3>> goal;
  private final PuppetArm arm;
  private int aimed;

  /** The ground's height at the mark, as far as the arc has shown it. */
  private double ground;

  /**
   * @param goal empty once there is nowhere to go
   */
  Leaping(Game game, Puppet puppet, Steering steering, Supplier<Optional<Vec3>> goal) {
    this.game = game;
    this.puppet = puppet;
    this.steering = steering;
    this.goal = goal;
    arm =
        puppet.arms().stream()
            .filter(each -> puppet.using(each).isEmpty())
            .findFirst()
            .orElseGet(puppet::spare);
  }

  @Override
  public Optional<InputFrame> next(int tick) {
    Player player = game.world().player().settings(Player.class);
    Vec3 feet = steering.feet();
    Vec3 way = goal.get().orElse(feet).minus(feet).horizontal();
    if (way.length() < SHORTEST || aimed > GIVING_UP || isTiedDown()) {
      puppet.aimTeleport(null);
      puppet.relax(arm);
      return Optional.empty();
    }
    way = way.times(1 / Math.ceil(way.length() / (LONGEST * player.teleportRange())));
    Vec3 landing =
        game.world()
            .presence()
            .roaming()
            .arc()
            .map(Roaming.Arc::landing)
            .filter(
                place ->
                    Math.abs(place.y() - feet.y())
                        <= Math.max(player.stepHeight(), place.distance(feet) / 5))
            .orElse(null);
    ground =
        aimed == 0
            ? feet.y()
            : landing != null && arm.isThere(puppet.eyes()) ? landing.y() : ground;
    Vec3 mark = feet.plus(way).withAxis(1, ground);
    if (aimed >= AIMING && landing != null && landing.minus(mark).horizontal().length() < NEAR) {
      aimed = 0;
      arm.rest(puppet.heading().inverse().times(puppet.pose(arm).rotation()));
      puppet.leap(landing);
    } else {
      aimed++;
      Vec3 hand =
          puppet
              .eyes()
              .plus(Quat.facing(way).turn(new Vec3(arm.number == 0 ? 0.1 : -0.1, -0.35, -0.25)));
      arm.aim(
          new Pose(hand, lob(mark.minus(hand).times(1 / player.teleportRange()))), PuppetArm.BRISK);
      steering.turnTo(puppet.eyes().plus(way.unit()).minus(Vec3.UP.times(0.25)), 0);
      puppet.aimTeleport(arm);
    }
    return Optional.of(puppet.idle());
  }

  /** A teleport would leave it behind. */
  private boolean isTiedDown() {
    return puppet
        .busy()
        .flatMap(puppet::using)
        .filter(touch -> touch.manner().isGrip())
        .filter(
            touch ->
                touch.manner() != Interactive.Manner.HOLD
                    || !touch
                        .entity()
                        .body()
                        .map(game.world().physics()::tiedWith)
                        .orElse(List.of())
                        .stream()
                        .allMatch(RigidBody::isDynamic))
        .isPresent();
  }

  /**
   * The lower of the two aims whose arc passes through a point, which is in ranges from the hand.
   */
  private static Quat lob(Vec3 point) {
    Vec3 level = point.horizontal();
    return Quat.facing(
        level.withAxis(1, 1 - Math.sqrt(Math.max(0, 1 - level.dot(level) - 2 * point.y()))));
  }
}
