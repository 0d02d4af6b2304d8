package dev.deckle.runtime.mechanic.cut;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.ToolMechanic;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/** Aims scissors, and cuts when the trigger is let go. */
public final class Snipping extends ToolMechanic<Scissors> {
  private final World world;

  public Snipping(World world) {
    super(world, Scissors.class);
    this.world = world;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    world.setCutAim(null);
    super.beforePhysics(input);
  }

  @Override
  protected void aim(Wield wield, Scissors settings) {
    target(wield).ifPresent(spot -> world.setCutAim(new World.CutAim(spot.entity(), plane(wield))));
  }

  @Override
  protected void release(Wield wield, Scissors settings) {
    world.setCutAim(null);
    target(wield)
        .filter(spot -> world.cuts().cut(spot.entity(), plane(wield), Cuts.PARTING_SPEED))
        .ifPresent(spot -> world.emit(new SimEvent.Snipped(spot.entity(), spot.point())));
  }

  private static Optional<Wield.Spot> target(Wield wield) {
    return wield.spot().filter(spot -> spot.entity().source().has(Cuttable.class));
  }

  private static Plane plane(Wield wield) {
    return new Plane(wield.aim().position(), wield.aim().rotation().turn(Vec3.RIGHT));
  }
}
