package dev.deckle.studio.edit;

import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number as people type it: 1.5, 1,5 or 3/2. */
public final class TypedNumber {
  private static final String NUMBER = "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)";
  private static final Pattern QUOTIENT = Pattern.compile(NUMBER + "(?:\\s*/\\s*" + NUMBER + ")?");

  private TypedNumber() {}

  public static OptionalDouble parse(String typed) {
    Matcher parts = QUOTIENT.matcher(typed.strip().replace(',', '.').replace('−', '-'));
    if (!parts.matches()) {
      return OptionalDouble.empty();
    }
    double value =
        Double.parseDouble(parts.group(1))
            / (parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2)));
    return Double.isFinite(value) ? OptionalDouble.of(value + 0.0) : OptionalDouble.empty();
  }
}
