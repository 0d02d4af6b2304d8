package dev.deckle.studio.edit;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.effect.Ageing;
import dev.deckle.shared.effect.Burst;
import dev.deckle.shared.effect.ColourStop;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes the layers of a particle effect. */
public final class LayerEdits {
  private LayerEdits() {}

  /** Adds a layer with a name that is free. */
  public static ParticleEffect add(ParticleEffect effect, Spray layer) {
    return effect.withLayers(
        Lists.plus(
            effect.layers(), Names.renamed(layer, Names.unique(layer.name(), effect.layers()))));
  }

  public static Spray copy(Spray layer) {
    return Descriptor.with(layer, "id", Id.random());
  }

  public static Spray withDelay(Spray layer, double seconds) {
    return limited(layer, "delay", seconds);
  }

  public static Spray withDuration(Spray layer, double seconds) {
    return limited(layer, "duration", seconds);
  }

  /** It stays within the layer's duration. */
  public static Spray withBurstAt(Spray layer, int index, double seconds) {
    List<Burst> bursts = layer.emission().bursts();
    return withBursts(
        layer,
        Lists.with(
            bursts,
            index,
            new Burst(
                bursts.get(index).count(),
                Numbers.round(Numbers.clamp(seconds, 0, layer.duration()), 3))));
  }

  public static Spray addBurst(Spray layer, double seconds) {
    List<Burst> bursts = layer.emission().bursts();
    return withBurstAt(withBursts(layer, Lists.plus(bursts, new Burst())), bursts.size(), seconds);
  }

  public static Spray withBursts(Spray layer, List<Burst> bursts) {
    return Descriptor.with(layer, "emission", Descriptor.with(layer.emission(), "bursts", bursts));
  }

  /** One of its curves over life, with an id that is the same each time. */
  public static Curve curve(Spray layer, CurveRole role) {
    return role == CurveRole.SIZE_OVER_LIFE
        ? new Curve(new Id("size").within(layer.id()), "Size", layer.overLife().size())
        : new Curve(new Id("opacity").within(layer.id()), "Opacity", layer.overLife().opacity());
  }

  /** Keys are kept within the life, and within what a size or an opacity can be. */
  public static Spray withKeys(Spray layer, CurveRole role, List<Key> keys) {
    boolean size = role == CurveRole.SIZE_OVER_LIFE;
    List<Key> kept =
        IntStream.range(0, keys.size())
            .mapToObj(
                i -> {
                  Key key = keys.get(i);
                  double latest = 1 - CurveEdits.GAP * (keys.size() - 1 - i);
                  return key.at(
                          Math.min(key.time(), latest),
                          Numbers.clamp(key.value(), 0, size ? Double.MAX_VALUE : 1))
                      .tidied();
                })
            .toList();
    Ageing old = layer.overLife();
    return layer.with(
        new Ageing(size ? kept : old.size(), size ? old.opacity() : kept, old.colours()));
  }

  /** Puts a colour in the place of another, or with null for that, among the others. */
  public static Spray withStop(Spray layer, @Nullable ColourStop old, ColourStop stop) {
    return layer.with(
        layer
            .overLife()
            .withColours(Lists.plus(withoutStop(layer, old).overLife().colours(), stop)));
  }

  public static Spray withoutStop(Spray layer, @Nullable ColourStop stop) {
    List<ColourStop> stops = new ArrayList<>(layer.overLife().colours());
    stops.remove(stop);
    return layer.with(layer.overLife().withColours(stops));
  }

  private static Spray limited(Spray layer, String name, double value) {
    Field field = Descriptor.of(Spray.class).field(name);
    return Descriptor.with(
        layer, name, Numbers.round(Numbers.clamp(value, field.min(), field.max()), 3));
  }
}
