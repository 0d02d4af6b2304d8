package dev.deckle.runtime.mechanic.zone;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Party;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.LeavesZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Announces each object whose middle enters or leaves a zone. */
public final class ZoneWatch implements Mechanic {
  private record Visit(Id zone, Id visitor) {}

  private record Parties(Entity zone, Entity visitor) {}

  /** So that what is already inside does not enter again. */
  record Kept(List<Visit> visits) {}

  private final World world;
  private Map<Visit, Parties> inside = Map.of();
  private List<Rule> rules = List.of();
  private List<Party> awaited = List.of();

  public ZoneWatch(World world) {
    this.world = world;
    world
        .keeping()
        .offer("zones", Kept.class, () -> new Kept(List.copyOf(inside.keySet())), this::restore);
  }

  private void restore(Kept kept) {
    inside = new LinkedHashMap<>();
    for (Visit visit : kept.visits) {
      world
          .find(visit.zone)
          .ifPresent(
              zone ->
                  world
                      .find(visit.visitor)
                      .ifPresent(visitor -> inside.put(visit, new Parties(zone, visitor))));
    }
  }

  @Override
  public void afterPhysics() {
    List<Entity> zones = world.with(Zone.class);
    if (zones.isEmpty() && inside.isEmpty()) {
      return;
    }
    List<Entity> visitors = visitors();
    Vec3[] middles = new Vec3[visitors.size()];
    Arrays.setAll(
        middles, i -> (visitors.get(i).isCarried() ? world.player() : visitors.get(i)).middle());
    double[] ways = new double[middles.length];
    Arrays.setAll(
        ways, i -> flies(visitors.get(i)) ? visitors.get(i).speed() * Simulation.TICK : 0);
    Map<Visit, Parties> now = new LinkedHashMap<>();
    for (Entity zone : zones) {
      Zone settings = zone.settings(Zone.class);
      Vec3 scale = zone.source().placement().scale();
      Vec3 centre = zone.pose().position();
      double reach = settings.size().times(scale).length() / 2;
      for (int i = 0; i < middles.length; i++) {
        Vec3 at = middles[i];
        if (Math.abs(at.x() - centre.x()) <= reach + ways[i]
            && Math.abs(at.z() - centre.z()) <= reach + ways[i]
            && (settings.holds(zone.pose().toLocal(at), scale)
                || (ways[i] > 0 && flewThrough(zone, visitors.get(i))))
            && !visitors.get(i).id().equals(zone.id())) {
          now.putIfAbsent(
              new Visit(zone.id(), visitors.get(i).id()), new Parties(zone, visitors.get(i)));
        }
      }
    }
    Map<Visit, Parties> before = inside;
    inside = now;
    before.forEach(
        (visit, parties) -> {
          if (!now.containsKey(visit)) {
            world.announce(LeavesZone.class, parties.zone, parties.visitor);
          }
        });
    now.forEach(
        (visit, parties) -> {
          if (!before.containsKey(visit)) {
            world.announce(EntersZone.class, parties.zone, parties.visitor);
          }
        });
  }

  private boolean flies(Entity visitor) {
    return visitor == world.player()
        ? world.presence().seat().isPresent()
        : visitor.source().has(Projectile.class);
  }

  /** One that passes right through within a tick is inside for that tick. */
  private boolean flewThrough(Entity zone, Entity visitor) {
    Vec3 to = visitor.middle();
    Vec3 from = to.plus(visitor.poseAt(0).position()).minus(visitor.pose().position());
    return !inside.containsKey(new Visit(zone.id(), visitor.id()))
        && zone.settings(Zone.class)
            .isCrossed(
                zone.pose().toLocal(from),
                zone.pose().toLocal(to),
                zone.source().placement().scale());
  }

  /** The player, and whatever else a rule could be waiting for. */
  @SuppressWarnings("ReferenceEquality") // The list is only replaced when it changes.
  private List<Entity> visitors() {
    if (rules != world.awaited()) {
      rules = world.awaited();
      awaited =
          rules.stream()
              .filter(
                  rule -> rule.when() instanceof EntersZone || rule.when() instanceof LeavesZone)
              .map(rule -> Party.of(rule.when().other(), rule, world))
              .distinct()
              .toList();
    }
    List<Entity> visitors = new ArrayList<>(List.of(world.player()));
    for (Party party : awaited) {
      if (!party.isNamed()) {
        return world.entities();
      }
      visitors.addAll(party.members(world));
    }
    return visitors;
  }
}
