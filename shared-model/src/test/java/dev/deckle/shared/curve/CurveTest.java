package dev.deckle.shared.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CurveTest {
  private final Random random = new Random(3);

  private static Curve through(Key... keys) {
    return new Curve().withKeys(List.of(keys));
  }

  @Test
  void twoKeysWithAFlatEndMakeAParabola() {
    assertThat(Yard.JUMP.valueAt(0.1)).isCloseTo(1.1 * (1 - 0.75 * 0.75), within(1e-12));
    assertThat(Yard.JUMP.firstSlope()).isCloseTo(5.5, within(1e-12));
    assertThat(Yard.FALL.valueAt(0.25)).isCloseTo(-0.5, within(1e-12));
  }

  @Test
  void pastItsEndItGoesOnAtItsFinalSlope() {
    assertThat(Yard.FALL.valueAt(1.5)).isCloseTo(-2 - 8, within(1e-12));
  }

  @Test
  void withoutHandlesItNeverOvershootsItsKeys() {
    List<Key.Tangent> automatic =
        Stream.of(Key.Tangent.values()).filter(each -> !each.isByHand()).toList();
    for (int run = 0; run < 500; run++) {
      Curve curve = RandomCurves.of(random, automatic);
      for (int i = 1; i < curve.keys().size(); i++) {
        Key from = curve.keys().get(i - 1);
        Key to = curve.keys().get(i);
        assertThat(curve.valueAt(random.nextDouble(from.time(), to.time())))
            .isBetween(
                Math.min(from.value(), to.value()) - 1e-9,
                Math.max(from.value(), to.value()) + 1e-9);
      }
    }
  }

  @Test
  void itPassesThroughEveryKeyAtTheSlopeOfEachHandle() {
    double instant = 1e-9;
    for (int run = 0; run < 500; run++) {
      Curve curve = RandomCurves.of(random);
      for (int i = 0; i < curve.keys().size(); i++) {
        Key key = curve.keys().get(i);
        assertThat(curve.valueAt(key.time())).isCloseTo(key.value(), within(1e-12));
        for (Side side : Side.values()) {
          if (curve.hasHandle(i, side)) {
            double step = side.step() * instant;
            assertThat((curve.valueAt(key.time() + step) - key.value()) / step)
                .isCloseTo(curve.handle(i, side).slope(), within(0.01));
          }
        }
      }
      assertThat((curve.valueAt(instant) - curve.valueAt(0)) / instant)
          .isCloseTo(curve.firstSlope(), within(0.01));
    }
  }

  @Test
  void weightedHandlesGiveTheBezierCurveAndItNeverTurnsBackInTime() {
    for (int run = 0; run < 500; run++) {
      Curve curve = RandomCurves.of(random, List.of(Key.Tangent.FREE, Key.Tangent.BROKEN));
      Key from = curve.keys().get(0);
      Key to = curve.keys().get(1);
      Handle leaving = curve.handle(0, Side.OUT);
      Handle arriving = curve.handle(1, Side.IN);
      double on = leaving.weight() * to.time();
      double back = arriving.weight() * to.time();
      double before = 0;
      for (int step = 1; step < 41; step++) {
        double t = step / 41.0;
        double time = bezier(t, 0, on, to.time() - back, to.time());
        assertThat(time).isGreaterThan(before);
        assertThat(curve.valueAt(time))
            .isCloseTo(
                bezier(
                    t,
                    from.value(),
                    from.value() + on * leaving.slope(),
                    to.value() - back * arriving.slope(),
                    to.value()),
                within(1e-9));
        before = time;
      }
    }
  }

  private static double bezier(double t, double a, double b, double c, double d) {
    double u = 1 - t;
    return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
  }

  @Test
  void aConstantKeyHoldsItsValueUntilTheNextOrForEver() {
    Curve curve =
        through(
            new Key(0, 1, Key.Tangent.CONSTANT),
            new Key(1, 3, Key.Tangent.LINEAR),
            new Key(2, 5, Key.Tangent.CONSTANT));
    assertThat(DoubleStream.of(0.999, 1, 1.5, 9).map(curve::valueAt))
        .containsExactly(1.0, 3.0, 4.0, 5.0);
  }

  @Test
  void onlyABrokenKeyTurnsACorner() {
    Key middle = new Key(1, 1, Key.Tangent.SMOOTH);
    Key end = new Key(2, 0, Key.Tangent.SMOOTH);
    Function<Key.Tangent, Double> leaving =
        how ->
            through(new Key(), middle.shaped(how, false, new Handle(2), new Handle(-3)), end)
                .handle(1, Side.OUT)
                .slope();
    assertThat(leaving.apply(Key.Tangent.FREE)).isEqualTo(2);
    assertThat(leaving.apply(Key.Tangent.BROKEN)).isEqualTo(-3);
  }

  @Test
  void aCurveWithTooFewKeysOrTwoAtOneTimeStillHasValues() {
    assertThat(through().valueAt(1)).isZero();
    assertThat(through(Key.sloping(1, 2, 5)).valueAt(3)).isEqualTo(2);
    Curve doubled =
        through(new Key(), new Key(1, 1, Key.Tangent.SMOOTH), new Key(1, 2, Key.Tangent.SMOOTH));
    assertThat(DoubleStream.of(0.5, 1, 2).map(doubled::valueAt)).allMatch(Double::isFinite);
  }
}
