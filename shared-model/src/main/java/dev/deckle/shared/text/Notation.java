package dev.deckle.shared.text;

import com.ibm.icu.number.IntegerWidth;
import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import com.ibm.icu.util.MeasureUnit;
import com.ibm.icu.util.ULocale;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Doc;
import java.math.RoundingMode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How a number is written, each language in its own way. */
public enum Notation {
  @Doc("As in 12,345.6.")
  NUMBER,
  @Doc("With no separators, as in a code: 0042.")
  DIGITS,
  @Doc("A share from 0 to 1, as in 75%.")
  PERCENT,
  @Doc("Seconds on a clock, as in 1:05.3. It never rounds up.")
  TIME;

  private record Form(Notation notation, int decimals, int digits, String languageTag) {}

  /** In seconds; a clock stops here. */
  private static final double LONGEST = 1e9;

  private static final Map<Form, LocalizedNumberFormatter> FORMATTERS = new ConcurrentHashMap<>();

  /** {@code digits} is the least that stand before the decimals, or in a time, for the minutes. */
  public String write(double number, int decimals, int digits, String languageTag) {
    if (this != TIME) {
      double value =
          Numbers.clamp(
              this == PERCENT ? number * 100 : number, -Double.MAX_VALUE, Double.MAX_VALUE);
      return FORMATTERS
          .computeIfAbsent(new Form(this, decimals, digits, languageTag), Notation::formatter)
          .format(value)
          .toString();
    }
    double unit = Math.pow(10, decimals);
    double time = Math.floor(Math.min(Math.abs(number), LONGEST) * unit + 1e-6) / unit;
    long minutes = (long) (time / 60);
    return (number < 0 && time > 0 ? "−" : "")
        + (minutes < 60
            ? DIGITS.write((double) minutes, 0, digits, languageTag)
            : DIGITS.write(Math.floor(minutes / 60.0), 0, 1, languageTag)
                + ":"
                + DIGITS.write((double) (minutes % 60), 0, 2, languageTag))
        + ":"
        + DIGITS.write(time - 60 * minutes, decimals, 2, languageTag);
  }

  private static LocalizedNumberFormatter formatter(Form form) {
    LocalizedNumberFormatter formatter =
        NumberFormatter.withLocale(ULocale.forLanguageTag(form.languageTag))
            .precision(Precision.fixedFraction((int) Numbers.clamp(form.decimals, 0, 9)))
            .roundingMode(RoundingMode.HALF_UP)
            .sign(NumberFormatter.SignDisplay.NEGATIVE)
            .integerWidth(IntegerWidth.zeroFillTo((int) Numbers.clamp(form.digits, 1, 20)));
    return form.notation == DIGITS
        ? formatter.grouping(NumberFormatter.GroupingStrategy.OFF)
        : form.notation == PERCENT ? formatter.unit(MeasureUnit.PERCENT) : formatter;
  }
}
