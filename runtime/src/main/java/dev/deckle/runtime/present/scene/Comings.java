package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Lets characters fly to the player as they join the party or return to it, and pop as they are
 * placed.
 */
final class Comings {
  /** In seconds. */
  private static final double FLIGHT = 0.45;

  private static final double POP = 0.3;

  /** In metres: how high a flight arches. */
  private static final double ARCH = 0.9;

  private record Flight(Likeness likeness, Pose from, Vec3 centre, double began) {}

  private final World world;
  private final Figures figures;
  private final Function<Entity, Likeness> likenesses;
  private final List<Flight> flights = new ArrayList<>();
  private final Map<Entity, Double> pops = new HashMap<>();
  private List<Entity> inSight;

  Comings(World world, Figures figures, Function<Entity, Likeness> likenesses) {
    this.world = world;
    this.figures = figures;
    this.likenesses = likenesses;
    inSight = List.copyOf(world.with(Linkable.class));
  }

  void show(double share, LinkMarks marks) {
    double now = (world.tick() + share) * Simulation.TICK;
    notice(now);
    flights.stream()
        .filter(flight -> now - flight.began >= FLIGHT)
        .forEach(flight -> flight.likeness.remove());
    flights.removeIf(flight -> now - flight.began >= FLIGHT);
    flights.forEach(flight -> fly(flight, Math.max(0, now - flight.began) / FLIGHT));
    pops.entrySet()
        .removeIf(pop -> now - pop.getValue() >= POP || !world.building().isPlaced(pop.getKey()));
    pops.forEach(
        (character, began) -> {
          double gone = Math.max(0, now - began) / POP;
          Vec3 centre =
              character.poseAt(share).toWorld(world.building().outlineOf(character).centre());
          world
              .carrying()
              .withDescendants(character.id())
              .forEach(
                  part ->
                      figures.swell(
                          part, centre, 1 + 0.22 * Math.sin(2 * Math.PI * gone) * (1 - gone)));
          marks.ripple(marks.outlineOf(world, character.id(), share), gone);
        });
  }

  void remove() {
    flights.forEach(flight -> flight.likeness.remove());
  }

  private void notice(double now) {
    Building building = world.building();
    List<Entity> before = inSight;
    inSight = List.copyOf(world.with(Linkable.class));
    for (Entity character : building.members()) {
      if (building.isPlaced(character) && !before.contains(character)) {
        pops.put(character, now);
      } else if (before.contains(character) && !inSight.contains(character)) {
        flights.add(
            new Flight(
                likenesses.apply(character),
                character.pose(),
                building.outlineOf(character).centre(),
                now));
      }
    }
  }

  private void fly(Flight flight, double gone) {
    Vec3 at =
        flight
            .from
            .toWorld(flight.centre)
            .towards(world.building().reachesFrom(), gone * gone)
            .plus(Vec3.UP.times(4 * ARCH * gone * (1 - gone)));
    Quat turn = Quat.around(Vec3.BACK, 200 * gone).times(flight.from.rotation());
    flight.likeness.put(new Pose(at.minus(turn.turn(flight.centre)), turn), 1 - 0.85 * gone * gone);
  }
}
