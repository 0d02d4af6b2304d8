package dev.deckle.runtime.mechanic.cut;

import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Cut;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.rule.Action;
import java.util.Comparator;
import java.util.List;

/** Cuts objects for rules. */
public record Slicing(World world) implements Mechanic {
  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Cut cut) {
      List<Entity> places = orders.places(cut.place());
      for (Entity entity : orders.all(cut.object())) {
        places.stream()
            .min(Comparator.comparingDouble(place -> place.middle().distance(entity.middle())))
            .map(
                place ->
                    new Plane(
                        place.middle(),
                        world.carrying().frame(place).rotation().turn(cut.axis().direction())))
            .ifPresent(plane -> world.cuts().cut(entity, plane, Cuts.PARTING_SPEED));
      }
    }
    return action instanceof Cut;
  }
}
