package dev.deckle.shared.curve;

import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.List;

@Doc("Height against time. Past its last key it goes on at its final slope.")
public record Curve(
    Id id,
    @Doc("Shown where a curve is chosen.") String name,
    @Doc("The keys, in order of time.") @Hidden List<Key> keys)
    implements Asset {
  public Curve {
    keys = keys.stream().sorted(Comparator.comparingDouble(Key::time)).toList();
  }

  public Curve() {
    this(Id.random(), "Curve", List.of(new Key(), new Key(0.4, 1, Key.Tangent.FLAT)));
  }

  public Curve withKeys(List<Key> changed) {
    return new Curve(id, name, changed);
  }

  /** The time of the last key. */
  public double duration() {
    return keys.isEmpty() ? 0 : keys.get(keys.size() - 1).time();
  }

  public double finalSlope() {
    return keys.size() < 2 ? 0 : slope(keys.size() - 1, keys.size() - 2);
  }

  public double valueAt(double time) {
    if (keys.isEmpty()) {
      return 0;
    }
    if (time >= duration()) {
      return keys.get(keys.size() - 1).value() + finalSlope() * (time - duration());
    }
    int next = 0;
    while (keys.get(next).time() <= time) {
      next++;
    }
    if (next == 0) {
      return keys.get(0).value();
    }
    Key from = keys.get(next - 1);
    Key to = keys.get(next);
    double span = to.time() - from.time();
    double t = (time - from.time()) / span;
    double bend = slope(next - 1, next - 1) * (1 - t) - slope(next, next - 1) * t;
    return from.value()
        + (to.value() - from.value()) * t * t * (3 - 2 * t)
        + span * t * (1 - t) * bend;
  }

  /** The slope at a key, within the segment that starts at key {@code segment}. */
  private double slope(int key, int segment) {
    double chord = chord(segment);
    return switch (keys.get(key).tangent()) {
      case FLAT -> 0;
      case LINEAR -> chord;
      case SMOOTH ->
          isEnd(key) ? endSlope(key == segment ? key + 1 : segment, segment) : innerSlope(key);
    };
  }

  /** Makes an end segment a parabola, so that two keys give a natural jump or fall. */
  private double endSlope(int neighbour, int segment) {
    double chord = chord(segment);
    if (isEnd(neighbour) && keys.get(neighbour).tangent() == Key.Tangent.SMOOTH) {
      return chord;
    }
    double slope = 2 * chord - slope(neighbour, segment);
    return slope * chord > 0 ? slope : 0;
  }

  /** The harmonic mean of the two chords, which cannot overshoot. */
  private double innerSlope(int key) {
    double before = chord(key - 1);
    double after = chord(key);
    return before * after <= 0 ? 0 : 2 * before * after / (before + after);
  }

  private boolean isEnd(int key) {
    return key == 0 || key == keys.size() - 1;
  }

  private double chord(int segment) {
    double span = keys.get(segment + 1).time() - keys.get(segment).time();
    return span == 0 ? 0 : (keys.get(segment + 1).value() - keys.get(segment).value()) / span;
  }
}
