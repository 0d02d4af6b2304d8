package dev.deckle.shared.curve;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

@Doc(
    "A value against time, such as the height of a jump. Past its last key it goes on at its final slope.")
public record Curve(
    Id id,
    @Doc("Shown where a curve is chosen.") String name,
    @Doc("The keys, in order of time.") @Hidden List<Key> keys)
    implements Asset {
  private static final int SAMPLES = 32;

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

  /** The slope at time zero. A curve is level until its first key. */
  public double firstSlope() {
    return keys.size() < 2 || keys.get(0).time() > 0 ? 0 : handle(0, Side.OUT).slope();
  }

  /**
   * The slope at which it reaches its last key, and goes on. A constant last key holds its value.
   */
  public double finalSlope() {
    int last = keys.size() - 1;
    return last < 1 || holds(last) ? 0 : handle(last, Side.IN).slope();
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
    if (next == 0 || holds(next - 1)) {
      return keys.get(Math.max(next - 1, 0)).value();
    }
    return new Span(
            keys.get(next - 1), handle(next - 1, Side.OUT), handle(next, Side.IN), keys.get(next))
        .valueAt(time);
  }

  /** The lowest and the highest that it gets up to its last key, handles' overshoots included. */
  public DoubleSummaryStatistics values() {
    DoubleSummaryStatistics values = DoubleStream.of(valueAt(0)).summaryStatistics();
    for (int i = 1; i < keys.size(); i++) {
      double start = keys.get(i - 1).time();
      for (int step = 1; step < SAMPLES; step++) {
        values.accept(valueAt(start + (keys.get(i).time() - start) * step / SAMPLES));
      }
      values.accept(keys.get(i).value());
    }
    return values;
  }

  /** How much higher it ends than it starts. */
  public double change() {
    return valueAt(duration()) - valueAt(0);
  }

  /** Whether a handle there would shape anything: there is a neighbour, and no step to it. */
  public boolean hasHandle(int key, Side side) {
    return hasNeighbour(key, side) && !holds(span(key, side));
  }

  /**
   * The handle that a key's tangent comes to. An end key's outer handle is in line with its inner
   * one.
   */
  public Handle handle(int key, Side side) {
    if (!hasNeighbour(key, side)) {
      return new Handle(keys.size() < 2 ? 0 : handle(key, side.other()).slope());
    }
    int span = span(key, side);
    if (holds(span)) {
      return new Handle(0);
    }
    return switch (keys.get(key).tangent()) {
      case FLAT -> new Handle(0);
      case LINEAR, CONSTANT -> new Handle(chord(span));
      case FREE, BROKEN -> keys.get(key).handle(side);
      case SMOOTH -> new Handle(isEnd(key) ? endSlope(key, side) : innerSlope(key));
    };
  }

  /** Makes an end span a parabola, so that two keys give a natural jump or fall. */
  private double endSlope(int key, Side inwards) {
    int neighbour = key + inwards.step();
    double chord = chord(span(key, inwards));
    if (isEnd(neighbour) && keys.get(neighbour).tangent() == Key.Tangent.SMOOTH) {
      return chord;
    }
    double slope = 2 * chord - handle(neighbour, inwards.other()).slope();
    return Numbers.clamp(slope, Math.min(0, 3 * chord), Math.max(0, 3 * chord));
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

  private boolean hasNeighbour(int key, Side side) {
    return side == Side.IN ? key > 0 : key < keys.size() - 1;
  }

  private boolean holds(int key) {
    return keys.get(key).tangent() == Key.Tangent.CONSTANT;
  }

  /** A span has the number of the key that it starts at. */
  private static int span(int key, Side side) {
    return side == Side.IN ? key - 1 : key;
  }

  private double chord(int span) {
    double length = keys.get(span + 1).time() - keys.get(span).time();
    return length == 0 || holds(span)
        ? 0
        : (keys.get(span + 1).value() - keys.get(span).value()) / length;
  }
}
