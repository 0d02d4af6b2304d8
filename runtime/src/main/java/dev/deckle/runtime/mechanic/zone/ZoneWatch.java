package dev.deckle.runtime.mechanic.zone;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.LinkedHashSet;
import java.util.Set;

/** Announces each object whose middle comes inside a zone. An object in pieces counts once. */
public final class ZoneWatch implements Mechanic {
  private final World world;
  private Set<EntersZone> inside = Set.of();

  public ZoneWatch(World world) {
    this.world = world;
  }

  @Override
  public void afterPhysics() {
    Set<EntersZone> now = new LinkedHashSet<>();
    for (Entity zone : world.with(Zone.class)) {
      Bounds box =
          Bounds.centred(
              zone.source()
                  .component(Zone.class)
                  .orElseThrow()
                  .size()
                  .times(zone.source().placement().scale()));
      for (Entity visitor : world.entities()) {
        Vec3 at = (visitor.isInHand() ? world.player() : visitor).middle();
        if (visitor != zone && box.contains(zone.pose().toLocal(at))) {
          now.add(new EntersZone(zone.reference(), visitor.reference()));
          if (visitor == world.player()) {
            now.add(new EntersZone(zone.reference(), null));
          }
        }
      }
    }
    now.stream().filter(entered -> !inside.contains(entered)).forEach(world::announce);
    inside = now;
  }
}
