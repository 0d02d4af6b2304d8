package dev.deckle.runtime.sim;

import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.geometry.stroke.WetStroke;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The strokes on each entity, and the paint on each brush. Strokes are in their entity's own space,
 * and so move with it.
 */
public final class Paintwork {
  /** A stroke that a brush is still on. */
  public record Wet(Entity entity, WetStroke stroke) {}

  /** Which of its colours and widths a brush has, each counted from 0. */
  public record Load(int colour, int width) {
    public Colour colourOf(Brush brush) {
      return nth(brush.colours(), colour);
    }

    public double widthOf(Brush brush) {
      return nth(brush.widths(), width);
    }

    private static <T> T nth(List<T> round, int number) {
      return round.get(Math.floorMod(number, round.size()));
    }
  }

  /** An entity keeps its own, so that they go when it does. */
  private static final class Coat {
    List<Stroke> strokes = List.of();
  }

  private static final Load FIRST = new Load(0, 0);

  private final Map<Id, Load> loads = new LinkedHashMap<>();
  private final List<Wet> wet = new ArrayList<>();

  Paintwork() {}

  /** The finished ones, oldest first. It is the same list until they change. */
  public List<Stroke> on(Entity entity) {
    return entity.state(Coat.class, Coat::new).strokes;
  }

  /** The ways that the brush took over an entity, oldest first. */
  public List<List<Vec3>> linesOn(Entity entity) {
    return on(entity).stream().flatMap(stroke -> stroke.lines().stream()).toList();
  }

  public void set(Entity entity, List<Stroke> strokes) {
    entity.state(Coat.class, Coat::new).strokes = List.copyOf(strokes);
  }

  /** What is being drawn on an entity now, as far as it has got. */
  public List<Stroke> wetOn(Entity entity) {
    return wet.isEmpty()
        ? List.of()
        : wet.stream()
            .filter(each -> each.entity == entity)
            .map(each -> each.stroke.soFar())
            .toList();
  }

  public void begin(Wet stroke) {
    wet.add(stroke);
  }

  public void end(Wet stroke) {
    wet.remove(stroke);
  }

  public Load loadOf(Entity brush) {
    return loads.getOrDefault(brush.id(), FIRST);
  }

  public void setLoad(Entity brush, Load load) {
    loads.put(brush.id(), load);
  }
}
