package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Sweep;
import java.util.List;
import java.util.Optional;

/** Feels for the walls round the player. A sweep is dear, so the companions take turns. */
final class Walls {
  private static final int SWEEPS_A_TICK = 4;

  /** How many ticks one waits for its next turn, while it backs away and otherwise. */
  private static final int SOON = 3;

  private static final int LATER = 18;

  /** How far beyond a companion a wall is noticed, in metres. */
  private static final double AHEAD = 1;

  private static final List<Integer> TURNS = List.of(180, 135, -135, 90, -90, 45, -45);

  private final World world;
  private int turn;

  Walls(World world) {
    this.world = world;
  }

  void feel(List<Follower> followers) {
    Vec3 feet = world.player().pose().position();
    int left = SWEEPS_A_TICK;
    for (int tried = 0; tried < followers.size() && left > 0; tried++) {
      turn = (turn + 1) % followers.size();
      Follower follower = followers.get(turn);
      if (follower.goal == null && follower.feelsAt <= world.tick()) {
        left--;
        Vec3 out = follower.entity.pose().position().minus(feet).horizontal();
        follower.feelsAt =
            world.tick()
                + (out.length() < follower.kit.following().nearest() + AHEAD / 2 ? SOON : LATER);
        feel(
            follower,
            out.unit()
                .times(Math.min(out.length(), 2 * follower.kit.following().furthest()) + AHEAD));
      }
    }
  }

  /**
   * The level direction from the player that has room for a companion: the opposite of its own, or
   * the nearest to that. Empty if none has more than it has now.
   */
  Optional<Vec3> wayOut(Follower follower, Vec3 out, double distance) {
    double wanted = follower.kit.following().nearest();
    Vec3 hub = hub(follower);
    Vec3 best = null;
    double most = distance + radius();
    for (int degrees : TURNS) {
      Vec3 way = Quat.around(Vec3.UP, degrees).turn(out);
      double room =
          world.physics().roll(player(), radius(), hub, hub.plus(way.times(wanted))).distance(hub);
      if (room > wanted - Sweep.SKIN) {
        return Optional.of(way);
      }
      if (room > most) {
        most = room;
        best = way;
      }
    }
    return Optional.ofNullable(best);
  }

  private void feel(Follower follower, Vec3 motion) {
    Vec3 hub = hub(follower);
    PhysicsWorld.Contact contact =
        world
            .physics()
            .sweep(player(), new Collider.Capsule(Vec3.ZERO, radius(), 2 * radius()), hub, motion)
            .orElse(null);
    if (contact == null) {
      follower.wall = null;
    } else if (!contact.body().isDynamic()) {
      follower.wall =
          new Plane(
              hub.plus(motion.times(contact.hit().share())),
              contact.hit().normal().horizontal().unit());
    }
  }

  /**
   * Inside the player, and so clear of everything, as near as can be to the height that it floats
   * at.
   */
  private Vec3 hub(Follower follower) {
    double tall = world.presence().bearing().height();
    double height = Numbers.clamp(follower.kit.following().height(), tall / 2, tall - radius());
    return world
        .player()
        .pose()
        .position()
        .plus(Vec3.UP.times(world.physics().isUpsideDown() ? tall - height : height));
  }

  private double radius() {
    return 0.8 * world.player().settings(Player.class).radius();
  }

  private RigidBody player() {
    return world.player().body().orElseThrow();
  }
}
