package dev.deckle.studio.edit;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Lists;
import java.util.List;

/** Changes a curve's keys. A key never passes its neighbours, so it keeps its index. */
public final class CurveEdits {
  /** The least time between two keys, in seconds. */
  private static final double GAP = 0.001;

  private static final Field TIME = Descriptor.of(Key.class).field("time");
  private static final Field VALUE = Descriptor.of(Key.class).field("value");

  private CurveEdits() {}

  public static Curve move(Curve curve, int index, double time, double value) {
    List<Key> keys = curve.keys();
    double earliest = index == 0 ? TIME.min() : keys.get(index - 1).time() + GAP;
    double latest = index == keys.size() - 1 ? TIME.max() : keys.get(index + 1).time() - GAP;
    return curve.withKeys(
        Lists.with(
            keys,
            index,
            key(Numbers.clamp(time, earliest, latest), value, keys.get(index).tangent())));
  }

  /** Leaves the curve alone where it already has a key at that time. */
  public static Curve add(Curve curve, double time, double value) {
    Key added = key(time, value, Key.Tangent.SMOOTH);
    return curve.keys().stream().anyMatch(key -> Math.abs(key.time() - added.time()) < GAP)
        ? curve
        : curve.withKeys(Lists.plus(curve.keys(), added));
  }

  /** Keeps the last two, which are the fewest that make a curve. */
  public static Curve remove(Curve curve, int index) {
    return curve.keys().size() <= 2 ? curve : curve.withKeys(Lists.without(curve.keys(), index));
  }

  public static Curve setTangent(Curve curve, int index, Key.Tangent tangent) {
    Key key = curve.keys().get(index);
    return curve.withKeys(
        Lists.with(curve.keys(), index, new Key(key.time(), key.value(), tangent)));
  }

  private static Key key(double time, double value, Key.Tangent tangent) {
    return new Key(
        Numbers.round(Numbers.clamp(time, TIME.min(), TIME.max()), 3),
        Numbers.round(Numbers.clamp(value, VALUE.min(), VALUE.max()), 3),
        tangent);
  }
}
