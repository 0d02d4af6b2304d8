package dev.deckle.shared.strings;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.deckle.shared.math.Numbers;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How one language counts. */
public final class Plurals {
  private static final Map<String, Plurals> KNOWN = new ConcurrentHashMap<>();
  private static final int EXAMPLES = 4;

  /** Tried in this order. Those past the first few show where a form comes round again. */
  private static final double[] TRIED = {
    1, 2, 5, 0, 3, 4, 21, 22, 11, 25, 6, 7, 10, 100, 101, 102, 1e6, 2e6
  };

  private static final double[] FRACTIONS = {0.5, 1.5, 2.5, 0.1};

  private final PluralRules rules;
  private final List<Plural> forms;
  private final List<Plural> needed;

  private Plurals(String tag) {
    rules = PluralRules.forLocale(ULocale.forLanguageTag(tag));
    forms =
        Arrays.stream(Plural.values())
            .filter(form -> rules.getKeywords().contains(form.keyword()))
            .toList();
    needed =
        IntStream.range(0, 200).mapToObj(number -> formOf(number, 0)).distinct().sorted().toList();
  }

  public static Plurals of(String languageTag) {
    return KNOWN.computeIfAbsent(languageTag, Plurals::new);
  }

  /** All that the language has. The last is always {@link Plural#OTHER}. */
  public List<Plural> forms() {
    return forms;
  }

  /**
   * Those that everyday whole numbers take. The rest are for fractions or millions, and may be left
   * empty.
   */
  public List<Plural> needed() {
    return needed;
  }

  /** The form for a number as it is shown: English has "1 coin" but "1.0 coins". */
  public Plural formOf(double number, int decimals) {
    if (!Double.isFinite(number)) {
      return Plural.OTHER;
    }
    String keyword =
        decimals <= 0 && number == Math.rint(number)
            ? rules.select(Math.abs(number))
            : rules.select(
                NumberFormatter.withLocale(ULocale.ROOT)
                    .precision(Precision.fixedFraction((int) Numbers.clamp(decimals, 0, 9)))
                    .roundingMode(RoundingMode.HALF_UP)
                    .format(number));
    return Plural.named(keyword).orElse(Plural.OTHER);
  }

  /** A few numbers that take a form, ascending. They are whole unless only fractions take it. */
  public List<Double> examples(Plural form) {
    List<Double> whole = examples(form, TRIED, 0);
    return whole.isEmpty() ? examples(form, FRACTIONS, 1) : whole;
  }

  private List<Double> examples(Plural form, double[] tried, int decimals) {
    return Arrays.stream(tried)
        .filter(number -> formOf(number, decimals) == form)
        .limit(EXAMPLES)
        .sorted()
        .boxed()
        .toList();
  }

  /** For a label, as in "2, 3, 4, 22". */
  public String examplesInWords(Plural form) {
    return examples(form).stream().map(Numbers::brief).collect(Collectors.joining(", "));
  }
}
