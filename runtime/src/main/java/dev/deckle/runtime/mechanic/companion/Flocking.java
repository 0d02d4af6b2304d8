package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.sim.Bearing;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.companion.Manners;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Sweep;
import java.util.List;

/**
 * Moves the found companions: after the player, out of their way, and to wherever an errand sends
 * them.
 */
final class Flocking {
  /**
   * In metres a second: backing from a player who is right upon it, going round them, and stepping
   * aside.
   */
  private static final double BACKING = 7;

  private static final double CROSSING = 4;
  private static final double ASIDE = 2.5;
  private static final double DRIFT = 0.4;

  /**
   * How much of the way to an errand's goal it goes in a second, and its least and greatest speeds
   * there.
   */
  private static final double DASH = 9;

  private static final double SLOWEST_DASH = 1;
  private static final double FASTEST_DASH = 14;

  /** How near to the player's middle it passes, in metres. */
  static final double BERTH = 0.65;

  /**
   * The cosines of the angles within which it is in the way of a walk or of work, and of a look.
   */
  private static final double IN_THE_WAY = 0.85;

  private static final double IN_SIGHT = 0.975;

  /** The share of their overlap by which each of two gives way in a tick. */
  private static final double GIVING_WAY = 0.3;

  private static final double HEIGHT_SPREAD = 0.4;
  private static final long LONGEST_CROSSING = Simulation.ticks(1.2);
  private static final long LONGEST_BEHIND_A_WALL = Simulation.ticks(0.6);

  /** The player, as they are in one tick. Directions are level. */
  private record Leader(
      Vec3 feet,
      Vec3 look,
      Vec3 velocity,
      double height,
      double stature,
      boolean upsideDown,
      boolean busy) {}

  private final World world;
  private final Walls walls;
  private double[] xs = new double[0];
  private double[] zs = new double[0];
  private double[] ys = new double[0];
  private long lastCrossing;

  Flocking(World world) {
    this.world = world;
    walls = new Walls(world);
  }

  /** {@code busy} is whether the player is working a tool or holding something. */
  void step(List<Follower> followers, boolean busy) {
    Bearing bearing = world.presence().bearing();
    Leader leader =
        new Leader(
            world.player().pose().position(),
            bearing.facing(),
            bearing.velocity().horizontal(),
            bearing.height(),
            bearing.height() / world.player().settings(Player.class).height(),
            bearing.upsideDown(),
            busy);
    int count = followers.size();
    if (xs.length != count) {
      xs = new double[count];
      ys = new double[count];
      zs = new double[count];
    }
    walls.feel(followers);
    for (int i = 0; i < count; i++) {
      Follower follower = followers.get(i);
      Vec3 goal = follower.goal;
      Vec3 wanted = goal == null ? follow(follower, leader, count) : dash(follower, goal, leader);
      /* Quick enough that it never swings past. */
      double rate = Math.max(10, 4 * (goal == null ? follower.kit.following().eagerness() : DASH));
      follower.velocity = follower.velocity.towards(wanted, Math.min(1, rate * Simulation.TICK));
      Vec3 next = follower.entity.pose().position().plus(follower.velocity.times(Simulation.TICK));
      xs[i] = next.x();
      ys[i] = next.y();
      zs[i] = next.z();
    }
    keepApart(followers);
    for (int i = 0; i < count; i++) {
      arrive(followers.get(i), new Vec3(xs[i], ys[i], zs[i]), leader);
    }
  }

  private Vec3 follow(Follower follower, Leader leader, int crowd) {
    Manners manners = follower.kit.following();
    Vec3 position = follower.entity.pose().position();
    Vec3 offset = position.minus(leader.feet).horizontal();
    double distance = offset.length();
    Vec3 out = distance < 1e-6 ? leader.look.negated() : offset.times(1 / distance);
    double height =
        (manners.height() + HEIGHT_SPREAD * (follower.quirk - 0.5)) * leader.stature
            - follower.halfHeight();
    double level =
        leader.feet.y()
            + (leader.upsideDown ? leader.height - Math.max(0, height) : Math.max(0, height));
    Vec3 rise = Vec3.UP.times(manners.eagerness() * (level - position.y()));
    mindWall(follower, leader, out, distance);
    if (follower.crossingTo != null) {
      return rise.plus(Vec3.UP.cross(out).times(CROSSING * follower.crossingWay))
          .plus(out.times(BACKING * (BERTH - distance)))
          .plus(leader.velocity);
    }
    double nearest = manners.nearest();
    double furthest =
        follower.ticksBehindWall > LONGEST_BEHIND_A_WALL
            ? 0
            : Math.max(
                manners.furthest(),
                Math.sqrt(nearest * nearest + crowd * manners.spacing() * manners.spacing() / 2.5));
    double approach = Math.max(0, leader.velocity.dot(out));
    double away =
        distance > furthest
            ? -manners.eagerness() * (distance - furthest)
            : distance < nearest ? (BACKING + 2 * approach) * (1 - distance / nearest) : 0;
    return rise.plus(out.times(away)).plus(stepAside(leader, out, approach));
  }

  /**
   * It is not herded along, and does not hide what the player works on. It drifts slowly from a
   * mere look, so that it can still be seen.
   */
  private static Vec3 stepAside(Leader leader, Vec3 out, double approach) {
    boolean urgent = approach > 1 || leader.busy;
    Vec3 line = approach > 1 ? leader.velocity.unit() : leader.look;
    double edge = urgent ? IN_THE_WAY : IN_SIGHT;
    double ahead = line.dot(out);
    if (ahead <= edge) {
      return Vec3.ZERO;
    }
    Vec3 round = Vec3.UP.cross(out);
    return round.times(
        (round.dot(line) > 0 ? -1 : 1) * (urgent ? ASIDE : DRIFT) * (ahead - edge) / (1 - edge));
  }

  private void mindWall(Follower follower, Leader leader, Vec3 out, double distance) {
    Plane wall = follower.wall;
    if (wall != null && wall.height(leader.feet) < 0) {
      wall = null;
      follower.wall = null;
    }
    double gap =
        wall == null ? Double.POSITIVE_INFINITY : wall.height(follower.entity.pose().position());
    follower.ticksBehindWall = gap < -Sweep.SKIN ? follower.ticksBehindWall + 1 : 0;
    boolean rested = world.tick() - follower.crossedAt > LONGEST_CROSSING;
    if (follower.crossingTo != null) {
      if (rested || follower.crossingTo.dot(out) > 0.98) {
        follower.crossingTo = null;
      }
    } else if (rested
        && gap < Sweep.SKIN
        && distance < 0.9 * follower.kit.following().nearest()
        && lastCrossing < world.tick()) {
      /* Looking for room takes several sweeps, so one a tick does. */
      lastCrossing = world.tick();
      follower.crossedAt = world.tick();
      walls
          .wayOut(follower, out, distance)
          .ifPresent(
              way -> {
                Vec3 round = Vec3.UP.cross(out);
                follower.crossingTo = way;
                /* Right across, either way is as short, so it goes behind the player's back. */
                follower.crossingWay =
                    round.dot(way.dot(out) < -0.99 ? leader.look.negated() : way) < 0 ? -1 : 1;
              });
    }
  }

  private Vec3 dash(Follower follower, Vec3 goal, Leader leader) {
    follower.wall = null;
    follower.crossingTo = null;
    Vec3 way = goal.minus(follower.hand(world.tick()));
    double speed =
        Math.min(
            way.length() / Simulation.TICK / 4,
            Numbers.clamp(DASH * way.length(), SLOWEST_DASH, Math.max(FASTEST_DASH, way.length())));
    return way.unit().times(speed).plus(isBeside(goal, leader) ? leader.velocity : Vec3.ZERO);
  }

  private static boolean isBeside(Vec3 point, Leader leader) {
    return point.distance(leader.feet) < 1.5 * leader.height;
  }

  /** Every pair is tried: for a few hundred, that is quicker than sorting them into a grid. */
  private void keepApart(List<Follower> followers) {
    for (int i = 0; i < xs.length; i++) {
      double spacing = followers.get(i).kit.following().spacing();
      for (int j = i + 1; j < xs.length; j++) {
        double dx = xs[j] - xs[i];
        double dz = zs[j] - zs[i];
        if (dx * dx + dz * dz < spacing * spacing && Math.abs(ys[j] - ys[i]) < 2 * spacing) {
          /* Two in the very same place part in a direction of their own. */
          Vec3 apart =
              dx == 0 && dz == 0
                  ? Quat.around(Vec3.UP, 137.5 * j).turn(Vec3.RIGHT)
                  : new Vec3(dx, 0, dz).unit();
          double step = GIVING_WAY * (spacing - Math.sqrt(dx * dx + dz * dz));
          giveWay(i, followers.get(i), apart, -step);
          giveWay(j, followers.get(j), apart, step);
        }
      }
    }
  }

  private void giveWay(int index, Follower follower, Vec3 direction, double step) {
    if (follower.goal == null) {
      xs[index] += direction.x() * step;
      zs[index] += direction.z() * step;
    }
  }

  private void arrive(Follower follower, Vec3 wanted, Leader leader) {
    Vec3 position = wanted;
    Plane wall = follower.wall;
    if (wall != null && follower.ticksBehindWall == 0 && wall.height(position) < 0) {
      position = position.minus(wall.normal().times(wall.height(position)));
    }
    Vec3 offset = position.minus(leader.feet).horizontal();
    Vec3 goal = follower.goal;
    if (goal != null && offset.length() < BERTH && isBeside(position, leader)) {
      /* On an errand it goes round the player, and not through their eyes. */
      Vec3 round = Vec3.UP.cross(offset.unit());
      // It is its hand that is wanted there, which may be well to one side.
      Vec3 left = goal.minus(follower.hand(world.tick())).horizontal();
      double aside =
          (round.dot(left) < 0 ? -1 : 1) * Math.min(BERTH - offset.length(), left.length());
      position =
          position.plus(offset.unit().times(BERTH - offset.length())).plus(round.times(aside));
    }
    Vec3 travel = follower.velocity.horizontal();
    Vec3 facing =
        (goal != null && !isBeside(goal, leader) && travel.length() > SLOWEST_DASH
                ? travel
                : offset.negated())
            .unit();
    follower.go(position, facing, leader.upsideDown);
  }
}
