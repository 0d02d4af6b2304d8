package dev.deckle.runtime.mechanic.collect;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;

/** Takes away each collectible that the player reaches, with all that is under it. */
public final class Collecting implements Mechanic {
  private record Away(List<Entity> family, long dueTick) {}

  record Returning(List<Id> family, long ticks) {}

  record Kept(List<Returning> away) {}

  private final World world;
  private final List<Away> away = new ArrayList<>();

  public Collecting(World world) {
    this.world = world;
    world
        .keeping()
        .offer(
            "collectibles",
            Kept.class,
            () ->
                new Kept(
                    away.stream()
                        .map(
                            each ->
                                new Returning(
                                    each.family.stream().map(Entity::id).toList(),
                                    each.dueTick - world.tick()))
                        .toList()),
            kept ->
                kept.away.forEach(
                    each ->
                        away.add(
                            new Away(
                                each.family.stream()
                                    .flatMap(id -> world.find(id).stream())
                                    .toList(),
                                each.ticks))));
  }

  @Override
  public void afterPhysics() {
    for (Away each : away) {
      if (each.dueTick == world.tick()) {
        each.family.forEach(world::show);
      }
    }
    away.removeIf(each -> each.dueTick == world.tick());
    for (Entity entity : world.with(Collectible.class)) {
      Collectible settings = entity.settings(Collectible.class);
      // The player keeps a gap to whatever is solid.
      if (entity.isInPlay() && entity.isReachedByPlayer(world, settings.reach() + 3 * Sweep.SKIN)) {
        collect(entity, settings);
      }
    }
  }

  private void collect(Entity entity, Collectible settings) {
    List<Entity> family = world.carrying().withDescendants(entity.id());
    if (settings.returnTime() > 0) {
      List<Entity> seen = family.stream().filter(Entity::isInPlay).toList();
      seen.forEach(world::hide);
      away.add(new Away(seen, world.tick() + Math.max(1, Simulation.ticks(settings.returnTime()))));
    } else {
      family.forEach(world::remove);
    }
    if (settings.variable() != null) {
      world.emit(
          new SimEvent.Asks(
              entity,
              new SetVariable(
                  settings.variable(),
                  Target.PLAYER,
                  SetVariable.Change.ADD,
                  Expression.of(settings.amount()))));
    }
    world.announce(IsCollected.class, entity, world.player());
  }
}
