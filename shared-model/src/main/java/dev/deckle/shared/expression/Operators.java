package dev.deckle.shared.expression;

import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Joins formulas, working out at once what can never change. */
final class Operators {
  /** The distance to something that is not there, in metres. */
  static final double FAR = 1e9;

  private Operators() {}

  /**
   * Dividing by zero gives 0, so that no game is ever left holding something that is not a number.
   */
  static double finite(double number) {
    return Double.isFinite(number) ? number + 0.0 : 0;
  }

  static Formula arithmetic(Formula operand, DoubleUnaryOperator operator) {
    return arithmetic(
        operand, Formula.of(Type.NUMBER, 0.0), (number, unused) -> operator.applyAsDouble(number));
  }

  static Formula arithmetic(Formula left, Formula right, DoubleBinaryOperator operator) {
    return join(
        Type.NUMBER,
        left.require(Type.NUMBER),
        right.require(Type.NUMBER),
        (one, another) -> finite(operator.applyAsDouble((Double) one, (Double) another)));
  }

  static Formula logic(Formula left, Formula right, BinaryOperator<Boolean> operator) {
    return join(
        Type.YES_OR_NO,
        left.require(Type.YES_OR_NO),
        right.require(Type.YES_OR_NO),
        (one, another) -> operator.apply((Boolean) one, (Boolean) another));
  }

  static Formula compare(Formula left, Comparison comparison, Formula right) {
    if (comparison.needsNumbers()) {
      left.require(Type.NUMBER);
    }
    if (!right.type().accepts(left.type())) {
      right.require(left.type());
    }
    return join(Type.YES_OR_NO, left, right, comparison::holds);
  }

  static Formula either(Formula question, Formula then, Formula otherwise) {
    Type type =
        then.type().kind() == Type.Kind.CHOICE
            ? new Type(
                Type.Kind.CHOICE,
                Stream.concat(then.type().options().stream(), otherwise.type().options().stream())
                    .toList())
            : then.type();
    otherwise.require(type);
    return Formula.live(
        type, facts -> ((Boolean) question.value(facts) ? then : otherwise).value(facts));
  }

  private static Formula join(
      Type type, Formula left, Formula right, BinaryOperator<Object> operator) {
    Object one = left.fixed();
    Object another = right.fixed();
    return one != null && another != null
        ? Formula.of(type, operator.apply(one, another))
        : Formula.live(type, facts -> operator.apply(left.value(facts), right.value(facts)));
  }
}
