package dev.deckle.runtime.mechanic.drawing;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Party;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.drawing.IsDrawn;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.drawing.Likeness;
import dev.deckle.shared.drawing.Lines;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.Stream;

/** As each stroke ends, looks for the shapes that rules wait for. */
public final class Recognising implements Mechanic {
  private final World world;

  public Recognising(World world) {
    this.world = world;
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Drawn drawn && world.isAwaited(IsDrawn.class)) {
      awaitedOn(drawn.entity()).forEach(shape -> lookFor(shape, drawn.entity()));
    }
  }

  private List<DrawnShape> awaitedOn(Entity entity) {
    return world.awaited().stream()
        .flatMap(
            rule ->
                rule.when() instanceof IsDrawn is
                        && Party.of(is.object(), rule, world).includes(entity)
                    ? world.project().find(is.shape(), DrawnShape.class).stream()
                    : Stream.empty())
        .distinct()
        .toList();
  }

  private void lookFor(DrawnShape shape, Entity entity) {
    Likeness likeness = new Likeness(shape);
    List<List<Vec3>> all = world.paintwork().linesOn(entity);
    List<List<Vec3>> newest =
        all.stream()
            .skip(Math.max(0, all.size() - likeness.mostStrokes()))
            .map(line -> line.stream().map(entity.pose()::toWorld).toList())
            .toList();
    Vec3 eyes = world.presence().eyes();
    // With a mouse, what looks right on the screen is drawn out long on a floor.
    if (likeness.ofNewest(newest, lines -> Lines.flattened(lines, eyes)) >= shape.passMark()
        || likeness.ofNewest(newest, lines -> Lines.seen(lines, eyes)) >= shape.passMark()) {
      world.emit(new SimEvent.Happened(IsDrawn.class, Ref.to(shape), entity, null));
    }
  }
}
