package dev.deckle.runtime.mechanic.water;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.Ripples;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.water.IsInWater;
import dev.deckle.shared.component.water.Splashes;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.rule.Condition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Floats what is loose in water, and notices what comes in. */
public final class Buoying implements Mechanic {
  /** Something that bobs out for no longer than this has not left. */
  private static final long GRACE_TICKS = Simulation.ticks(0.5);

  private static final long WAKE_TICKS = Simulation.ticks(0.4);

  /** In metres a second: what is slower leaves no rings, and what is faster the strongest. */
  private static final double DRIFTING = 0.25;

  private static final double PLUNGING = 3;

  private record Bath(Entity bather, Entity water) {}

  private final World world;

  /** With the tick in which each was last wet. */
  private final Map<Bath, Long> baths = new LinkedHashMap<>();

  private boolean begun;

  public Buoying(World world) {
    this.world = world;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    for (Entity water : world.with(Water.class)) {
      Pool pool = new Pool(world, water);
      for (Entity entity : world.entities()) {
        if (entity == world.player()) {
          if (pool.holds(entity.pose().position())) {
            bathe(new Bath(entity, water), true);
          }
        } else if (entity.isLoose()) {
          bear(pool, new Bath(entity, water));
        }
      }
    }
    begun = true;
    baths.entrySet().removeIf(bath -> isOver(bath.getKey(), bath.getValue()));
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    if (!(condition instanceof IsInWater is)) {
      return Optional.empty();
    }
    List<Entity> waters = orders.places(is.water());
    return Finding.ofAny(
        orders.places(is.object()),
        entity -> waters.stream().anyMatch(water -> baths.containsKey(new Bath(entity, water))),
        "in that water");
  }

  private void bear(Pool pool, Bath bath) {
    RigidBody body = bath.bather.body().orElseThrow();
    if (!body.isAwake() && pool.isStill()) {
      baths.replace(bath, world.tick());
    } else if (body.isFree()) {
      double wet = pool.bear(body, bath.bather.pose());
      if (wet > 0) {
        body.drift();
        bathe(bath, wet < 0.99);
      }
    }
  }

  private void bathe(Bath bath, boolean atSurface) {
    // What starts in the water has not come into it.
    boolean enters = baths.put(bath, world.tick()) == null && begun;
    double speed = bath.bather.speed();
    if (enters) {
      world.announce(Splashes.class, bath.bather, bath.water);
    }
    if (enters || (atSurface && speed > DRIFTING && world.tick() % WAKE_TICKS == 0)) {
      Ripples.on(bath.water)
          .add(
              new Ripples.Ring(
                  bath.bather.middle(),
                  world.tick(),
                  Numbers.clamp(speed / PLUNGING, 0.3, enters ? 1 : 0.5)));
    }
  }

  private boolean isOver(Bath bath, long lastWet) {
    if (!bath.water.isInPlay()) {
      bath.bather.body().ifPresent(RigidBody::wake);
      return true;
    }
    return world.tick() - lastWet > GRACE_TICKS;
  }
}
