package dev.deckle.runtime.mechanic.paint;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.Paintwork;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.ToolMechanic;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.paint.IsDrawnOn;
import dev.deckle.shared.component.paint.StrokeIsErased;
import dev.deckle.shared.component.paint.WashOff;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.geometry.stroke.Parting;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Paints with brushes, and keeps strokes right as their objects are cut, rubbed and reset. */
public final class Painting extends ToolMechanic<Brush> {
  /** Beyond this many daubs on one object, its oldest strokes go. */
  private static final int MOST_DAUBS = 100_000;

  private final World world;
  private final Paintwork paintwork;
  private final Map<Entity, Bristles> pressed = new LinkedHashMap<>();

  public Painting(World world) {
    super(world, Brush.class);
    this.world = world;
    paintwork = world.paintwork();
    world
        .readouts()
        .offer(
            Readout.STROKES,
            object ->
                world.piecesOf(object.id()).stream()
                    .mapToInt(piece -> paintwork.on(piece).size())
                    .sum());
    Portfolio portfolio = new Portfolio(world);
    world.keeping().offer("paint", Portfolio.Kept.class, portfolio::keep, portfolio::restore);
  }

  @Override
  protected void aim(Wield wield, Brush brush) {
    if (wield.notches() != 0 || wield.modePressed()) {
      Paintwork.Load load = paintwork.loadOf(wield.tool());
      paintwork.setLoad(
          wield.tool(),
          new Paintwork.Load(
              Math.floorMod(load.colour() + wield.notches(), brush.colours().size()),
              Math.floorMod(load.width() + (wield.modePressed() ? 1 : 0), brush.widths().size())));
      Optional.ofNullable(pressed.get(wield.tool())).ifPresent(Bristles::lift);
    }
  }

  @Override
  protected void press(Wield wield, Brush brush) {
    hold(wield, brush);
  }

  @Override
  protected void hold(Wield wield, Brush brush) {
    pressed.computeIfAbsent(wield.tool(), any -> new Bristles(world, this::dry)).moveTo(wield);
  }

  @Override
  protected void release(Wield wield, Brush brush) {
    if (wield.tracked()) {
      // It may have slid off an edge, and the paint should get there.
      hold(wield, brush);
    }
    cancel(wield.tool());
  }

  @Override
  protected void cancel(Entity tool) {
    Optional.ofNullable(pressed.remove(tool)).ifPresent(Bristles::leave);
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Rubbed rubbed) {
      erase(rubbed.entity(), rubbed.entity().pose().toLocal(rubbed.point()), rubbed.radius());
    } else if (event instanceof SimEvent.Split split) {
      share(split);
    } else if (event instanceof SimEvent.Renewed renewed) {
      wash(renewed.entity());
    } else if (event instanceof SimEvent.PlayerPlaced || event instanceof SimEvent.Relocated) {
      pressed.values().forEach(Bristles::leave);
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof WashOff wash) {
      for (Entity entity : orders.all(wash.object())) {
        wash(entity);
        world.piecesOf(entity.id()).forEach(this::wash);
      }
    }
    return action instanceof WashOff;
  }

  private void dry(Paintwork.Wet wet) {
    Entity entity = wet.entity();
    wet.stroke()
        .lift()
        .ifPresent(
            stroke -> {
              List<Stroke> strokes = Lists.plus(paintwork.on(entity), stroke);
              int daubs = strokes.stream().mapToInt(each -> each.ribbon().daubCount()).sum();
              int oldest = 0;
              while (daubs > MOST_DAUBS && oldest < strokes.size() - 1) {
                daubs -= strokes.get(oldest++).ribbon().daubCount();
              }
              paintwork.set(entity, strokes.subList(oldest, strokes.size()));
              if (entity.isInPlay()) {
                world.emit(new SimEvent.Drawn(entity, stroke));
                announce(IsDrawnOn.class, entity);
              }
            });
  }

  private void erase(Entity entity, Vec3 point, double radius) {
    List<Stroke> before = paintwork.on(entity);
    List<Stroke> left = before.stream().filter(stroke -> !stroke.isWithin(radius, point)).toList();
    if (left.size() < before.size()) {
      paintwork.set(entity, left);
    }
    for (int i = left.size(); i < before.size(); i++) {
      announce(StrokeIsErased.class, entity);
    }
  }

  private void share(SimEvent.Split split) {
    Entity whole = split.whole();
    pressed.values().stream().filter(bristles -> bristles.isOn(whole)).forEach(Bristles::lift);
    if (paintwork.on(whole).isEmpty()) {
      return;
    }
    double crumb = whole.settings(Cuttable.class).crumbSize();
    List<List<Stroke>> shares =
        new Parting(
                split.cut().plane(),
                split.cut().parts().stream()
                    .map(
                        part ->
                            new Parting.Heir(
                                part.shape().patches(),
                                part.shape().mesh().bounds(),
                                part.outcome().side()))
                    .toList(),
                split.cut().crumbs().stream()
                    .map(middle -> new Bounds(middle, middle).grown(crumb))
                    .toList())
            .share(paintwork.on(whole));
    for (int i = 0; i < shares.size(); i++) {
      paintwork.set(split.pieces().get(i), shares.get(i));
    }
  }

  private void wash(Entity entity) {
    pressed.values().stream().filter(bristles -> bristles.isOn(entity)).forEach(Bristles::drop);
    paintwork.set(entity, List.of());
  }

  /** As for a cut, the subject is the object, whichever piece it was. */
  private void announce(Class<? extends Event> kind, Entity piece) {
    world.announce(kind, world.exists(piece.whole().id()) ? piece.whole() : piece, null);
  }
}
