package dev.deckle.studio.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Lists;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Adds, moves and removes a curve's keys. A key never passes its neighbours, so it keeps its index,
 * and it keeps its tangent.
 */
public final class CurveEdits {
  /** The least time between two keys, in seconds. */
  static final double GAP = 0.001;

  private static final Field TIME = Descriptor.of(Key.class).field("time");
  private static final Field VALUE = Descriptor.of(Key.class).field("value");

  private CurveEdits() {}

  /** Leaves the curve alone where it already has a key at that time. */
  public static Curve add(Curve curve, double time, double value) {
    Key added = placed(new Key(), time, value);
    return curve.keys().stream().anyMatch(key -> Math.abs(key.time() - added.time()) < GAP)
        ? curve
        : curve.withKeys(Lists.plus(curve.keys(), added));
  }

  public static Curve remove(Curve curve, Set<Integer> chosen) {
    return curve.withKeys(
        IntStream.range(0, curve.keys().size())
            .filter(i -> !chosen.contains(i))
            .mapToObj(curve.keys()::get)
            .toList());
  }

  /** The keys move together, and stop together where one meets another key or time zero. */
  public static Curve move(Curve curve, Set<Integer> chosen, double later, double higher) {
    double allowed = later * room(curve, chosen, key -> later);
    return change(curve, chosen, key -> placed(key, key.time() + allowed, key.value() + higher));
  }

  public static Curve setValue(Curve curve, Set<Integer> chosen, double value) {
    return change(curve, chosen, key -> placed(key, key.time(), value));
  }

  /**
   * Spreads keys out from a time, or draws them in, as far as there is room. Their handles follow.
   */
  public static Curve scaleTime(Curve curve, Set<Integer> chosen, double about, double factor) {
    double allowed =
        1 + (factor - 1) * room(curve, chosen, key -> (key.time() - about) * (factor - 1));
    return allowed <= 0
        ? curve
        : change(
            curve,
            chosen,
            key ->
                placed(
                    key.stretched(allowed, 1),
                    about + (key.time() - about) * allowed,
                    key.value()));
  }

  /** A factor below zero turns the keys upside down. */
  public static Curve scaleValue(Curve curve, Set<Integer> chosen, double about, double factor) {
    return change(
        curve,
        chosen,
        key ->
            placed(key.stretched(1, factor), key.time(), about + (key.value() - about) * factor));
  }

  /**
   * Puts keys in with the first at a time. They take the place of those in the time that they
   * cover.
   */
  public static Curve paste(Curve curve, List<Key> copied, double time) {
    double first = copied.get(0).time();
    double length = copied.get(copied.size() - 1).time() - first;
    double start = Numbers.clamp(time, TIME.min(), TIME.max() - length);
    return curve.withKeys(
        Stream.concat(
                curve.keys().stream()
                    .filter(key -> key.time() <= start - GAP || key.time() >= start + length + GAP),
                copied.stream().map(key -> placed(key, start + key.time() - first, key.value())))
            .toList());
  }

  /** The index of the first key that an edit put at a time or after it. */
  public static int indexFrom(Curve curve, double time) {
    return (int) curve.keys().stream().filter(key -> key.time() < time - GAP / 2).count();
  }

  public static List<Key> keys(Curve curve, Set<Integer> chosen) {
    return chosen.stream().sorted().map(curve.keys()::get).toList();
  }

  public static String toText(List<Key> keys) {
    return new String(JsonText.print(Encoder.encode(new Curve().withKeys(keys))), UTF_8);
  }

  public static List<Key> fromText(String text) {
    return Decoder.decodeExpanded("The clipboard", text.getBytes(UTF_8), Curve.class).keys();
  }

  /**
   * The share of some changes of time that can be made before two keys meet, or one leaves the
   * range.
   */
  private static double room(Curve curve, Set<Integer> chosen, ToDoubleFunction<Key> later) {
    double share = 1;
    double earliest = TIME.min();
    double shiftBefore = 0;
    for (int i = 0; i <= curve.keys().size(); i++) {
      double time = i < curve.keys().size() ? curve.keys().get(i).time() : TIME.max() + GAP;
      double shift = chosen.contains(i) ? later.applyAsDouble(curve.keys().get(i)) : 0;
      if (shift < shiftBefore) {
        share = Math.min(share, Math.max(0, time - earliest) / (shiftBefore - shift));
      }
      earliest = time + GAP;
      shiftBefore = shift;
    }
    return share;
  }

  private static Curve change(Curve curve, Set<Integer> chosen, UnaryOperator<Key> change) {
    return curve.withKeys(
        IntStream.range(0, curve.keys().size())
            .mapToObj(
                i -> chosen.contains(i) ? change.apply(curve.keys().get(i)) : curve.keys().get(i))
            .toList());
  }

  private static Key placed(Key key, double time, double value) {
    return key.at(
            Numbers.clamp(time, TIME.min(), TIME.max()),
            Numbers.clamp(value, VALUE.min(), VALUE.max()))
        .tidied();
  }
}
