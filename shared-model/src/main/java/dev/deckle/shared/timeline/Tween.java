package dev.deckle.shared.timeline;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The value that an animating clip gives at each moment, with its expressions worked out. */
public final class Tween {
  private final double[] shares;
  private final Vec3[] values;
  private final Animate.Joins joins;
  private final DoubleUnaryOperator pace;

  /** One for each axis, where the keys are joined smoothly. */
  private final List<Curve> lines;

  /**
   * {@code present} is the property's value as the clip starts. One that goes by an amount starts
   * at zero.
   */
  public Tween(
      Animate effect,
      DoubleUnaryOperator pace,
      ToDoubleFunction<Expression> numbers,
      Vec3 present) {
    List<? extends Animate.Keyframe> keys =
        effect.keys().isEmpty()
            ? List.of()
            : effect.keys().stream()
                .sorted(Comparator.comparingDouble(Animate.Keyframe::at))
                .toList();
    int last = keys.size() + 1;
    this.pace = pace;
    joins = effect.joins();
    shares = new double[last + 1];
    values = new Vec3[last + 1];
    values[0] =
        switch (effect.way()) {
          case BETWEEN -> effect.first(numbers);
          case ONWARDS -> present;
          case BY -> Vec3.ZERO;
        };
    for (int i = 1; i < last; i++) {
      shares[i] = keys.get(i - 1).at() / 100;
      values[i] = keys.get(i - 1).vector(numbers);
    }
    shares[last] = 1;
    values[last] = effect.last(numbers);
    lines =
        joins == Animate.Joins.SMOOTH && !keys.isEmpty()
            ? List.of(line(0), line(1), line(2))
            : List.of();
  }

  /** At a share of the clip's time, for which its easing gives {@code progress}. */
  public Vec3 at(double share, double progress) {
    if (share >= 1) {
      return values[values.length - 1];
    }
    if (values.length == 2) {
      return values[0].towards(values[1], progress);
    }
    if (!lines.isEmpty()) {
      return new Vec3(
          lines.get(0).valueAt(progress),
          lines.get(1).valueAt(progress),
          lines.get(2).valueAt(progress));
    }
    int next = 1;
    while (shares[next] <= share) {
      next++;
    }
    return joins == Animate.Joins.STEPS
        ? values[next - 1]
        : values[next - 1].towards(
            values[next],
            pace.applyAsDouble((share - shares[next - 1]) / (shares[next] - shares[next - 1])));
  }

  private Curve line(int axis) {
    return new Curve(
        new Id("line"),
        "",
        IntStream.range(0, shares.length)
            .mapToObj(i -> new Key(shares[i], values[i].axis(axis), Key.Tangent.SMOOTH))
            .toList());
  }
}
