package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.movement.Sweep;
import java.util.LinkedHashMap;
import java.util.Map;

/** Looks after bodies while they are held, and until they have left the player and slowed down. */
final class Flights {
  /** In metres a second. */
  private static final double SLOW = 1;

  private final World world;

  /** With the tick in which each was last held. */
  private final Map<RigidBody, Long> bodies = new LinkedHashMap<>();

  Flights(World world) {
    this.world = world;
  }

  void keep(RigidBody body) {
    if (bodies.put(body, world.tick()) == null) {
      world.physics().setGuarded(body, true);
    }
    world.physics().setApart(body, player(), true);
  }

  void afterStep() {
    bodies.entrySet().removeIf(held -> held.getValue() < world.tick() && hasLanded(held.getKey()));
  }

  private boolean hasLanded(RigidBody body) {
    if (Entity.of(body).body().orElse(null) != body) {
      return true;
    }
    if (!body.collidesWith(player())
        && world.physics().feelers().near(player(), Sweep.SKIN).contains(body)) {
      return false;
    }
    world.physics().setApart(body, player(), false);
    // Something that has only just been dropped is slow too, and will not stay so.
    boolean landed =
        body.movement().velocity().length() < SLOW && !world.physics().feelers().isInMidAir(body);
    world.physics().setGuarded(body, !landed);
    return landed;
  }

  private RigidBody player() {
    return world.player().body().orElseThrow();
  }
}
