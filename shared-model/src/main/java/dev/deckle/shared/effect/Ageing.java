package dev.deckle.shared.effect;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

@Doc(
    "How particles change over their lives. The time of a key here is a share of life, from 0 to 1.")
public record Ageing(
    @Doc("The keys of a curve that multiplies the size.") List<Key> size,
    @Doc("The keys of a curve from unseen, at 0, to solid, at 1.") List<Key> opacity,
    @Doc("The colours, in order of age.") List<ColourStop> colours) {
  public Ageing {
    size = List.copyOf(size);
    opacity = List.copyOf(opacity);
    colours = colours.stream().sorted(Comparator.comparingDouble(ColourStop::at)).toList();
  }

  public Ageing() {
    this(through(0, 1, 1, 0.4), through(0, 1, 0.6, 1, 1, 0), List.of(new ColourStop()));
  }

  /** Smooth keys from pairs of a share of life and a value. */
  static List<Key> through(double... pairs) {
    return IntStream.range(0, pairs.length / 2)
        .mapToObj(i -> new Key(pairs[2 * i], pairs[2 * i + 1], Key.Tangent.SMOOTH))
        .toList();
  }

  public Ageing withColours(List<ColourStop> changed) {
    return new Ageing(size, opacity, changed);
  }

  public double sizeAt(double share) {
    return Math.max(0, valueAt(size, share));
  }

  public double opacityAt(double share) {
    return Numbers.clamp(valueAt(opacity, share), 0, 1);
  }

  /** Blended in sRGB, as a gradient is in a paint program. */
  public Colour colourAt(double share) {
    ColourStop before = colours.isEmpty() ? new ColourStop() : colours.get(0);
    for (ColourStop stop : colours) {
      if (stop.at() > share && stop.at() > before.at()) {
        double part = Math.max(0, share - before.at()) / (stop.at() - before.at());
        Colour from = before.colour();
        Colour to = stop.colour();
        return Colour.of(
            mix(from.red(), to.red(), part),
            mix(from.green(), to.green(), part),
            mix(from.blue(), to.blue(), part));
      }
      if (stop.at() <= share) {
        before = stop;
      }
    }
    return before.colour();
  }

  private static int mix(int from, int to, double part) {
    return (int) Math.round(from + (to - from) * part);
  }

  /** With no keys nothing is changed, and the last key holds. */
  private static double valueAt(List<Key> keys, double share) {
    Curve curve = new Curve(new Id("life"), "", keys);
    return keys.isEmpty() ? 1 : curve.valueAt(Math.min(share, curve.duration()));
  }
}
