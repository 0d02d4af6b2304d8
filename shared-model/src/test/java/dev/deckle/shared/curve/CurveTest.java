package dev.deckle.shared.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CurveTest {
  @Test
  void twoKeysWithAFlatEndMakeAParabola() {
    assertThat(Yard.JUMP.valueAt(0.1)).isCloseTo(1.1 * (1 - 0.75 * 0.75), within(1e-12));
    assertThat(Yard.FALL.valueAt(0.25)).isCloseTo(-0.5, within(1e-12));
  }

  @Test
  void pastItsEndItGoesOnAtItsFinalSlope() {
    assertThat(Yard.FALL.valueAt(1.5)).isCloseTo(-2 - 8, within(1e-12));
  }

  @Test
  void itPassesThroughItsKeysAndNeverOvershootsThem() {
    Random random = new Random(3);
    for (int run = 0; run < 300; run++) {
      List<Key> keys =
          IntStream.range(0, random.nextInt(2, 7))
              .mapToObj(
                  i ->
                      new Key(
                          i + random.nextDouble(0.9),
                          random.nextGaussian(),
                          List.of(Key.Tangent.values()).get(random.nextInt(3))))
              .toList();
      Curve curve = new Curve().withKeys(keys);
      for (int i = 1; i < keys.size(); i++) {
        Key from = keys.get(i - 1);
        Key to = keys.get(i);
        assertThat(curve.valueAt(to.time())).isCloseTo(to.value(), within(1e-9));
        assertThat(curve.valueAt(random.nextDouble(from.time(), to.time())))
            .isBetween(
                Math.min(from.value(), to.value()) - 1e-9,
                Math.max(from.value(), to.value()) + 1e-9);
      }
    }
  }
}
