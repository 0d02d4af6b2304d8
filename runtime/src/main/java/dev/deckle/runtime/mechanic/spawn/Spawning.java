package dev.deckle.runtime.mechanic.spawn;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.spawn.HasSpawned;
import dev.deckle.shared.component.spawn.IsCleared;
import dev.deckle.shared.component.spawn.IsSpawning;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.spawn.StartSpawner;
import dev.deckle.shared.component.spawn.StopSpawner;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Id;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Runs spawners. {@link Spawns} stops those that run away. */
public final class Spawning implements Mechanic {
  private record Made(Id root, long tick) {}

  /** What one spawner has done so far. */
  private static final class Brood {
    final Deque<Made> alive = new ArrayDeque<>();
    boolean on;
    boolean awaitsClearing;
    int count;
    long ticksToNext;

    Brood(Spawner settings) {
      on = settings.startsOn();
    }
  }

  /** A spawner in a save. The ticks of what it has made count back from now. */
  record Kept(List<Made> alive, boolean on, boolean awaitsClearing, int count, long ticksToNext) {}

  private final World world;

  public Spawning(World world) {
    this.world = world;
    world
        .readouts()
        .offer(
            Readout.SPAWNED,
            entity ->
                brood(entity).stream()
                    .flatMap(brood -> brood.alive.stream())
                    .filter(made -> world.exists(made.root))
                    .count());
    world.keeping().offerEach("spawners", Spawner.class, Kept.class, this::keep, this::restore);
  }

  private Kept keep(Entity spawner) {
    Brood brood = brood(spawner).orElseThrow();
    return new Kept(
        brood.alive.stream().map(made -> new Made(made.root, made.tick - world.tick())).toList(),
        brood.on,
        brood.awaitsClearing,
        brood.count,
        brood.ticksToNext);
  }

  private void restore(Entity spawner, Kept kept) {
    Brood brood = brood(spawner).orElseThrow();
    brood.alive.addAll(kept.alive);
    brood.on = kept.on;
    brood.awaitsClearing = kept.awaitsClearing;
    brood.count = kept.count;
    brood.ticksToNext = kept.ticksToNext;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    for (Entity entity : world.with(Spawner.class)) {
      if (entity.isInPlay()) {
        run(entity, entity.settings(Spawner.class), brood(entity).orElseThrow());
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof StartSpawner start) {
      for (Entity entity : orders.places(start.spawner())) {
        brood(entity)
            .filter(brood -> !brood.on)
            .ifPresent(
                brood -> {
                  brood.on = true;
                  brood.count =
                      brood.count < entity.settings(Spawner.class).total() ? brood.count : 0;
                });
      }
    } else if (action instanceof StopSpawner stop) {
      orders
          .places(stop.spawner())
          .forEach(entity -> brood(entity).ifPresent(brood -> brood.on = false));
    } else {
      return false;
    }
    return true;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    return condition instanceof IsSpawning is
        ? Finding.ofAny(
            orders.places(is.spawner()),
            entity -> brood(entity).filter(brood -> brood.on).isPresent(),
            "spawning")
        : Optional.empty();
  }

  private void run(Entity spawner, Spawner settings, Brood brood) {
    while (settings.lifetime() > 0
        && !brood.alive.isEmpty()
        && world.tick() - brood.alive.element().tick >= Simulation.ticks(settings.lifetime())) {
      removeOldest(brood);
    }
    brood.alive.removeIf(made -> !world.exists(made.root));
    boolean full = brood.alive.size() >= settings.mostAlive();
    if (full && settings.whenFull() == Spawner.WhenFull.WAIT) {
      // The wait for the next begins when there is room.
      return;
    }
    if (--brood.ticksToNext <= 0 && brood.on) {
      if (full) {
        removeOldest(brood);
      }
      spawn(spawner, settings, brood);
    } else if (!brood.on && brood.awaitsClearing && brood.alive.isEmpty()) {
      brood.awaitsClearing = false;
      world.announce(IsCleared.class, spawner, null);
    }
  }

  private void spawn(Entity spawner, Spawner settings, Brood brood) {
    Pose frame = world.carrying().frame(spawner);
    Vec3 scatter =
        settings.spread().equals(Vec3.ZERO)
            ? Vec3.ZERO
            : settings.spread().times(new Vec3(chance(), chance(), chance()));
    Entity made =
        world
            .spawns()
            .spawn(
                requireNonNull(settings.prefab()),
                new Pose(frame.toWorld(scatter), frame.rotation()),
                spawner.origin())
            .orElse(null);
    if (made == null) {
      brood.on = false;
      return;
    }
    made.body()
        .filter(RigidBody::isDynamic)
        .ifPresent(
            body ->
                body.push(
                    frame.ahead().direction().times(settings.launchSpeed() * body.mass()),
                    body.centreOfMass()));
    brood.alive.add(new Made(made.id(), world.tick()));
    brood.awaitsClearing = true;
    brood.ticksToNext = Simulation.ticks(settings.interval());
    brood.count++;
    brood.on = settings.total() == 0 || brood.count < settings.total();
    world.announce(HasSpawned.class, spawner, made);
  }

  private double chance() {
    return world.random().nextDouble() - 0.5;
  }

  private void removeOldest(Brood brood) {
    world.carrying().withDescendants(brood.alive.pop().root).forEach(world::remove);
  }

  private static Optional<Brood> brood(Entity entity) {
    return entity
        .source()
        .component(Spawner.class)
        .map(settings -> entity.state(Brood.class, () -> new Brood(settings)));
  }
}
