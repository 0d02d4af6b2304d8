package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Label;

/**
 * How two values are compared. Numbers within a billionth of each other are equal, so that tenths
 * add up.
 */
public enum Comparison {
  @Label("is")
  EQUAL("=", ""),
  @Label("is not")
  NOT_EQUAL("!=", "anything but "),
  @Label("is at least")
  AT_LEAST(">=", "at least "),
  @Label("is at most")
  AT_MOST("<=", "at most "),
  @Label("is more than")
  MORE(">", "more than "),
  @Label("is less than")
  LESS("<", "less than ");
  private static final double NEARLY = 1e-9;
  private final String sign;
  private final String need;

  Comparison(String sign, String need) {
    this.sign = sign;
    this.need = need;
  }

  String sign() {
    return sign;
  }

  /** What goes before the value in "needs at least 3". */
  public String need() {
    return need;
  }

  public boolean needsNumbers() {
    return this != EQUAL && this != NOT_EQUAL;
  }

  public boolean holds(Object left, Object right) {
    int order =
        left instanceof Double one && right instanceof Double another
            ? (Math.abs(one - another) <= NEARLY ? 0 : Double.compare(one, another))
            : left.equals(right) ? 0 : 1;
    return switch (this) {
      case EQUAL -> order == 0;
      case NOT_EQUAL -> order != 0;
      case AT_LEAST -> order >= 0;
      case AT_MOST -> order <= 0;
      case MORE -> order > 0;
      case LESS -> order < 0;
    };
  }
}
