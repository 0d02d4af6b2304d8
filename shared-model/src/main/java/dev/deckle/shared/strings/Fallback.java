package dev.deckle.shared.strings;

import com.ibm.icu.util.ULocale;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the languages that a reader can be given. */
public final class Fallback {
  private Fallback() {}

  /**
   * The best first: pt-BR and then pt, or zh-Hant before zh for Taiwan. With none of those, another
   * country's way of writing the same language will do. Empty where the language is not offered at
   * all.
   */
  public static List<String> of(String wanted, List<String> offered) {
    List<String> kin = offered.stream().filter(tag -> base(tag).equals(base(wanted))).toList();
    List<String> parents =
        kin.stream()
            .filter(tag -> isWithin(wanted, tag))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    // ICU's tables take a while to load, and most games have no need of them.
    if (parents.size() == kin.size()) {
      return parents;
    }
    ULocale reader = likely(wanted);
    List<String> alike =
        kin.stream().filter(tag -> likely(tag).getScript().equals(reader.getScript())).toList();
    List<String> found =
        Stream.concat(
                alike.stream()
                    .filter(tag -> parents.contains(tag) || isWithin(reader.toLanguageTag(), tag))
                    .sorted(Comparator.comparingInt(String::length).reversed()),
                parents.stream())
            .distinct()
            .sorted(Comparator.comparing(tag -> !tag.equalsIgnoreCase(wanted)))
            .toList();
    return !found.isEmpty()
        ? found
        : alike.stream()
            .min(Comparator.comparing(tag -> !likely(tag).getCountry().equals(reader.getCountry())))
            .stream()
            .toList();
  }

  /** Whether two tags name one language, wherever it is spoken. */
  public static boolean areKin(String one, String other) {
    return base(one).equals(base(other));
  }

  private static boolean isWithin(String tag, String parent) {
    return (tag + "-").regionMatches(true, 0, parent + "-", 0, parent.length() + 1);
  }

  /** Systems call Norwegian nb, and translators often no. */
  private static String base(String tag) {
    String base = tag.split("-", 2)[0].toLowerCase(Locale.ROOT);
    return base.equals("no") ? "nb" : base;
  }

  private static ULocale likely(String tag) {
    return ULocale.addLikelySubtags(ULocale.forLanguageTag(tag));
  }
}
