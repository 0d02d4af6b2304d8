package dev.deckle.runtime.mechanic.paint;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Paintwork;
import dev.deckle.runtime.sim.Shape;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.geometry.stroke.PackedStroke;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * Puts strokes into a save, and takes them out. It has the paint itself, since a piece's could not
 * be laid again from its line.
 */
public final class Portfolio {
  /** The paint in a save. */
  public record Kept(List<Coat> coats, List<Loaded> brushes) {}

  /**
   * One object's strokes, oldest first.
   *
   * @param surface tells whether its model is still the same
   */
  public record Coat(Id object, String surface, List<PackedStroke> strokes) {}

  /** What one brush is set to. */
  public record Loaded(Id brush, int colour, int width) {}

  private final World world;
  private final Paintwork paintwork;

  /** Each stroke is packed only once. */
  private IdentityHashMap<Stroke, PackedStroke> packed = new IdentityHashMap<>();

  Portfolio(World world) {
    this.world = world;
    paintwork = world.paintwork();
  }

  Kept keep() {
    IdentityHashMap<Stroke, PackedStroke> before = packed;
    packed = new IdentityHashMap<>();
    List<Coat> coats = new ArrayList<>();
    List<Loaded> brushes = new ArrayList<>();
    for (Entity entity :
        Stream.concat(world.entities().stream(), world.hidden().stream()).toList()) {
      List<PackedStroke> strokes = new ArrayList<>();
      for (List<Stroke> some : List.of(paintwork.on(entity), paintwork.wetOn(entity))) {
        some.forEach(
            stroke ->
                strokes.add(
                    packed.computeIfAbsent(
                        stroke, any -> before.computeIfAbsent(stroke, PackedStroke::of))));
      }
      if (!strokes.isEmpty()) {
        coats.add(
            new Coat(entity.id(), surfaceOf(entity.shape().orElseThrow()), List.copyOf(strokes)));
      }
      if (entity.source().has(Brush.class)) {
        Paintwork.Load load = paintwork.loadOf(entity);
        brushes.add(new Loaded(entity.id(), load.colour(), load.width()));
      }
    }
    coats.sort(Comparator.comparing(coat -> coat.object.text()));
    brushes.sort(Comparator.comparing(loaded -> loaded.brush.text()));
    return new Kept(List.copyOf(coats), List.copyOf(brushes));
  }

  /** Paint that an update of the game has left in the air is dropped. */
  void restore(Kept kept) {
    for (Coat coat : kept.coats) {
      world
          .find(coat.object)
          .ifPresent(
              entity ->
                  entity.shape().ifPresent(shape -> paintwork.set(entity, strokesOf(coat, shape))));
    }
    for (Loaded loaded : kept.brushes) {
      world
          .find(loaded.brush)
          .ifPresent(
              brush -> paintwork.setLoad(brush, new Paintwork.Load(loaded.colour, loaded.width)));
    }
  }

  private static List<Stroke> strokesOf(Coat coat, Shape shape) {
    boolean same = coat.surface.equals(surfaceOf(shape));
    return coat.strokes.stream()
        .flatMap(each -> each.unpacked().stream())
        .filter(stroke -> same || stroke.liesOn(shape.patches()))
        .toList();
  }

  private static String surfaceOf(Shape shape) {
    Bounds box = shape.mesh().bounds();
    return shape.mesh().triangleCount() + " " + box.min() + " " + box.max();
  }
}
