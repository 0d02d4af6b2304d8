package dev.deckle.shared.curve;

import dev.deckle.shared.math.Numbers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded curves, with keys at least 0.1 s apart. */
public final class RandomCurves {
  private RandomCurves() {}

  public static Curve of(Random random) {
    return of(random, List.of(Key.Tangent.values()));
  }

  public static Curve of(Random random, List<Key.Tangent> tangents) {
    return new Curve()
        .withKeys(
            IntStream.range(0, random.nextInt(2, 7))
                .mapToObj(
                    i ->
                        new Key(
                                i == 0 ? 0 : Numbers.round(i + random.nextDouble(0.9), 3),
                                Numbers.round(random.nextGaussian(), 3),
                                Key.Tangent.SMOOTH)
                            .shaped(
                                tangents.get(random.nextInt(tangents.size())),
                                random.nextBoolean(),
                                handle(random),
                                handle(random)))
                .toList());
  }

  /** A fifth of the weights are at each end of their range. */
  private static Handle handle(Random random) {
    return new Handle(
        Numbers.round(3 * random.nextGaussian(), 3),
        Numbers.round(random.nextDouble(-0.3, 1.3), 3));
  }
}
