package dev.deckle.runtime.mechanic.tool;

import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.ToolMechanic;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.tool.Eraser;

/** Says where the eraser rubs. Paint and glue each remove their own. */
public final class Erasing extends ToolMechanic<Eraser> {
  private final World world;

  public Erasing(World world) {
    super(world, Eraser.class);
    this.world = world;
  }

  @Override
  protected void press(Wield wield, Eraser settings) {
    hold(wield, settings);
  }

  @Override
  protected void hold(Wield wield, Eraser settings) {
    wield
        .spot()
        .ifPresent(
            spot ->
                world.emit(new SimEvent.Rubbed(spot.entity(), spot.point(), settings.radius())));
  }
}
