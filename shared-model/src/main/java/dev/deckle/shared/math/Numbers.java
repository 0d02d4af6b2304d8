package dev.deckle.shared.math;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Rounding, clamping and printing that do not depend on the system's locale. */
public final class Numbers {
  private Numbers() {}

  public static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }

  public static double round(double value, int decimals) {
    double scale = StrictMath.pow(10, decimals);
    return Math.rint(value * scale) / scale + 0.0;
  }

  /** The nearest whole multiple of a step, without the binary dust that would show in a file. */
  public static double snap(double value, double step) {
    return round(Math.rint(value / step) * step, 6);
  }

  /** For people: at most three decimals, and no trailing zeros. */
  public static String brief(double value) {
    return brief(value, 3);
  }

  public static String brief(double value, int decimals) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .setScale(decimals, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString()
        : Double.toString(value);
  }
}
