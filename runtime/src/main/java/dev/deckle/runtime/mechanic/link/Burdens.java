package dev.deckle.runtime.mechanic.link;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.linking.Load;
import dev.deckle.shared.schema.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds what presses on the placed characters. */
final class Burdens {
  /**
   * A load outlasts a gap this short. A chain that sinks from under a crate would otherwise rise to
   * meet it again, for ever.
   */
  private static final int GRACE_TICKS = 20;

  private record Pressing(List<Load> loads, long tick) {}

  private final World world;
  private final SortedMap<Id, Pressing> pressing = new TreeMap<>();

  Burdens(World world) {
    this.world = world;
  }

  List<Load> on(List<Entity> placed, double playerMass) {
    Map<Entity, SortedSet<Id>> supports = new HashMap<>();
    world
        .physics()
        .feelers()
        .contacts(
            placed.stream().flatMap(each -> each.body().stream()).toList(),
            (one, other) -> {
              Entity loose = Entity.of(one.isDynamic() ? one : other);
              if (loose.isLoose()) {
                supports
                    .computeIfAbsent(loose, first -> new TreeSet<>())
                    .add(Entity.of(one.isDynamic() ? other : one).id());
              }
            });
    supports.forEach(
        (loose, under) -> {
          // What is stacked on it counts too, unless that presses on the chain itself.
          double mass =
              world.physics().feelers().heapOf(loose.body().orElseThrow()).stream()
                  .filter(
                      body -> Entity.of(body) == loose || !supports.containsKey(Entity.of(body)))
                  .mapToDouble(RigidBody::mass)
                  .sorted()
                  .sum();
          pressing.put(
              loose.id(),
              new Pressing(
                  under.stream()
                      .map(id -> new Load(id, loose.middle().x(), mass / under.size()))
                      .toList(),
                  world.tick()));
        });
    pressing.values().removeIf(each -> world.tick() - each.tick > GRACE_TICKS);
    Stream<Load> player =
        world.presence().ground().filter(placed::contains).stream()
            .map(ground -> new Load(ground.id(), world.player().pose().position().x(), playerMass));
    return Stream.concat(player, pressing.values().stream().flatMap(each -> each.loads.stream()))
        .toList();
  }
}
