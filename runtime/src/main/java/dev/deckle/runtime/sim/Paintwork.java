package dev.deckle.runtime.sim;

import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.geometry.stroke.WetStroke;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The strokes on each entity. They are in its own space, and so move with it. */
public final class Paintwork {
  /** The stroke that the brush is still on. */
  public record Wet(Entity entity, WetStroke stroke) {}

  /** An entity keeps its own, so that they go when it does. */
  private static final class Coat {
    List<Stroke> strokes = List.of();
  }

  private @Nullable Wet wet;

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

  public Optional<Wet> wet() {
    return Optional.ofNullable(wet);
  }

  public void setWet(@Nullable Wet changed) {
    wet = changed;
  }
}
