package dev.deckle.shared.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TweenTest {
  private static double at(double share, Animate.Joins joins, Easing easing) {
    Animate effect =
        Yard.with(
            new AnimateNumber(new Animated(), Expression.of(0), Expression.of(4)),
            "joins",
            joins,
            "keys",
            List.of(
                new AnimateNumber.NumberKey(75, Expression.of(2)),
                new AnimateNumber.NumberKey(25, Expression.of(10))));
    return new Tween(effect, easing::apply, number -> Double.parseDouble(number.text()), Vec3.ZERO)
        .at(share, easing.apply(share))
        .x();
  }

  @ParameterizedTest
  @EnumSource(Animate.Joins.class)
  void itPassesThroughItsKeysInTheOrderOfTheirTimes(Animate.Joins joins) {
    assertThat(
            DoubleStream.of(0, 0.25, 0.75, 1)
                .map(share -> at(share, joins, Easing.LINEAR))
                .toArray())
        .containsExactly(new double[] {0, 10, 2, 4}, within(1e-9));
  }

  @Test
  void theEasingShapesEachStretchAndStepsHold() {
    assertThat(at(0.5, Animate.Joins.EASED, Easing.EASE_IN)).isEqualTo(8);
    assertThat(at(0.7, Animate.Joins.STEPS, Easing.EASE_IN)).isEqualTo(10);
  }

  @ParameterizedTest
  @EnumSource(Easing.class)
  void anEasingGoesFromZeroToOneWithoutAJump(Easing easing) {
    assertThat(easing.apply(0)).isCloseTo(0, within(1e-9));
    assertThat(easing.apply(1)).isCloseTo(1, within(1e-9));
    assertThat(
            IntStream.range(0, 1000)
                .mapToDouble(
                    i -> Math.abs(easing.apply((i + 1) / 1000.0) - easing.apply(i / 1000.0)))
                .max()
                .orElseThrow())
        .isLessThan(0.02);
  }

  @Test
  void aCurveIsStretchedOverTheClip() {
    Yard yard = new Yard();
    Curve curve =
        yard.put(
            new Curve()
                .withKeys(
                    List.of(
                        new Key(0, 2, Key.Tangent.FLAT),
                        new Key(1, 8, Key.Tangent.FLAT),
                        new Key(4, 6, Key.Tangent.FLAT))));
    DoubleUnaryOperator pace = Yard.with(new Clip(), "curve", Ref.to(curve)).pace(yard.project);
    assertThat(DoubleStream.of(0, 0.25, 1).map(pace).toArray())
        .containsExactly(new double[] {0, 1.5, 1}, within(1e-9));
  }
}
