package dev.deckle.studio.edit;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.util.ULocale;
import dev.deckle.shared.menu.MenuStrings;
import dev.deckle.shared.strings.Language;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a language from what someone calls it. */
public final class LanguageNames {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern ENDS_IN_BRACKETS =
      Pattern.compile("(.+?)\\s*[(\\[]([^()\\[\\]]+)[)\\]]");
  private static final Pattern TAG =
      Pattern.compile(
          "[a-zA-Z]{2,3}([-_]([a-zA-Z]{2}|[a-zA-Z]{4}|\\d{3}))*([-_](x[-_].+|[a-z\\d]{5,8}))?");
  private static final int MOST_WORDS = 8;
  private static final Set<String> SCRIPTS = Set.of("Hans", "Hant", "Latn", "Cyrl", "Arab");
  private static final Set<String> COUNTRIES = Set.of(Locale.getISOCountries());

  /**
   * Those that ICU has data for, and the rest that have two letters. The thousands of others would
   * match ordinary words.
   */
  private static final SortedSet<String> CODES =
      Stream.concat(
              Arrays.stream(Locale.getISOLanguages()),
              Arrays.stream(ULocale.getAvailableLocales()).map(ULocale::getLanguage))
          .map(code -> Locale.forLanguageTag(code).getLanguage())
          .filter(code -> !code.isEmpty())
          .collect(Collectors.toCollection(TreeSet::new));

  /** Languages that other languages' names are understood in. */
  private static final List<String> SPOKEN =
      List.of("de", "fr", "es", "pt", "it", "nl", "sv", "da", "fi", "pl", "ru", "ja", "ko", "zh");

  /** Made on first use, since tags need none of it. */
  private static final class Index {
    static final Map<String, String> LANGUAGES = new HashMap<>();

    /** Scripts and regions. */
    static final Map<String, String> PLACES =
        new HashMap<>(
            Map.of(
                "uk",
                "GB",
                "usa",
                "US",
                "latam",
                "419",
                "latin america",
                "419",
                "simplified",
                "Hans",
                "traditional",
                "Hant",
                "简体",
                "Hans",
                "繁體",
                "Hant",
                "latin",
                "Latn",
                "cyrillic",
                "Cyrl"));

    static {
      List<String> tags =
          Stream.concat(
                  CODES.stream().sorted(Comparator.comparing(String::length)),
                  Stream.of(
                      "zh-Hans", "zh-Hant", "pt-BR", "pt-PT", "es-419", "es-ES", "es-MX", "en-GB",
                      "en-US", "fr-CA", "de-CH", "de-AT"))
              .toList();
      tags.forEach(tag -> name(tag, "en"));
      tags.forEach(tag -> name(tag, Locale.forLanguageTag(tag).getLanguage()));
      SPOKEN.forEach(
          spoken ->
              tags.stream()
                  .filter(tag -> Locale.forLanguageTag(tag).getLanguage().length() == 2)
                  .forEach(tag -> name(tag, spoken)));
      for (String country : COUNTRIES) {
        PLACES.putIfAbsent(country.toLowerCase(Locale.ROOT), country);
        Stream.of("en", "es", "pt")
            .forEach(
                spoken ->
                    PLACES.putIfAbsent(
                        plain(ULocale.getDisplayCountry("und_" + country, spoken)), country));
      }
    }

    private static void name(String tag, String spoken) {
      String name = plain(ULocale.getDisplayNameWithDialect(tag, spoken));
      if (!name.equals(plain(tag))) {
        LANGUAGES.putIfAbsent(name, tag);
      }
    }
  }

  private LanguageNames() {}

  /**
   * By its BCP 47 tag, its name, or both, in any letter case: pt_br, Português, Portuguese BR,
   * Portuguese (Brazil)(pt-BR).
   */
  public static Optional<Language> find(String typed) {
    String name = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
    return name.isEmpty()
        ? Optional.empty()
        : tag(name).or(() -> nameAndTag(name)).or(() -> inWords(name)).map(Language::new);
  }

  /**
   * Those with a name that begins so. The languages that Deckle's menus are in come first, and are
   * all there is for no name.
   */
  public static List<Language> startingWith(String typed) {
    String start = plain(typed);
    Stream<String> tags =
        typed.isBlank()
            ? Stream.of("en", "fr", "de", "es", "nl", "sv", "da", "fi", "pl", "ru", "ja", "ko")
            : Index.LANGUAGES.entrySet().stream()
                .filter(name -> !start.isEmpty() && name.getKey().startsWith(start))
                .map(Map.Entry::getValue);
    return tags.distinct()
        .map(Language::new)
        .sorted(
            Comparator.comparing((Language each) -> !plain(each.englishName()).startsWith(start))
                .thenComparing(each -> !MenuStrings.areBuiltIn(each.tag()))
                .thenComparing(each -> !SPOKEN.contains(each.tag()))
                .thenComparing(Language::englishName))
        .toList();
  }

  private static Optional<String> tag(String typed) {
    if (!TAG.matcher(typed).matches()) {
      return Optional.empty();
    }
    // Three letters may be the longer code of a language that has two, as deu is of de.
    String code = typed.replaceFirst("[-_].*", "").toLowerCase(Locale.ROOT);
    String usual =
        code.length() == 3 && !CODES.contains(code)
            ? ULocale.createCanonical(code).getLanguage()
            : code;
    return Language.parseTag(usual + typed.substring(code.length()))
        .filter(
            tag -> {
              Locale locale = Locale.forLanguageTag(tag);
              return (CODES.contains(code) || usual.length() == 2)
                  && (locale.getScript().isEmpty()
                      || SCRIPTS.contains(locale.getScript())
                      || UScript.getCodeFromName(locale.getScript()) >= 0)
                  // What follows fr in fr_notes has the shape of a variant, but is none.
                  && (locale.getVariant().isEmpty()
                      || !locale
                          .getDisplayVariant(Locale.ENGLISH)
                          .equalsIgnoreCase(locale.getVariant()));
            });
  }

  /**
   * The two must agree: the BR of "Portuguese (BR)" is not Breton, and "Notes (fr)" is no language.
   */
  private static Optional<String> nameAndTag(String typed) {
    Matcher both = ENDS_IN_BRACKETS.matcher(typed);
    if (!both.matches()) {
      return Optional.empty();
    }
    return agreed(both.group(2), both.group(1)).or(() -> agreed(both.group(1), both.group(2)));
  }

  private static Optional<String> agreed(String code, String name) {
    return tag(code.replace(' ', '-'))
        .filter(
            tag ->
                inWords(name)
                    .or(() -> inWords(name.replaceFirst("\\s*\\(.*", "")))
                    .filter(
                        named ->
                            Locale.forLanguageTag(named)
                                .getLanguage()
                                .equals(Locale.forLanguageTag(tag).getLanguage()))
                    .isPresent());
  }

  /** A language's name, with nothing around it but scripts and regions. */
  private static Optional<String> inWords(String typed) {
    List<String> words = List.of(plain(typed).split(" "));
    for (int length = words.size(); length > 0 && words.size() <= MOST_WORDS; length--) {
      for (int from = 0; from + length <= words.size(); from++) {
        String tag = Index.LANGUAGES.get(String.join(" ", words.subList(from, from + length)));
        if (tag != null) {
          Locale.Builder locale = new Locale.Builder().setLanguageTag(tag);
          // A country's code comes after the name, or "in French" would be of India.
          if (words.subList(0, from).stream()
                  .noneMatch(word -> word.matches("[a-z]{2}") && !word.matches("us|uk"))
              && place(words.subList(0, from), locale)
              && place(words.subList(from + length, words.size()), locale)) {
            return Optional.of(locale.build().toLanguageTag());
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Returns whether all the words were understood. */
  private static boolean place(List<String> words, Locale.Builder locale) {
    for (int length = words.size(); length > 0; length--) {
      String code = Index.PLACES.get(String.join(" ", words.subList(0, length)));
      if (code != null) {
        return place(
            words.subList(length, words.size()),
            SCRIPTS.contains(code) ? locale.setScript(code) : locale.setRegion(code));
      }
    }
    return words.isEmpty();
  }

  /** In small letters with no accents or punctuation, so that FRANCAIS is Français. */
  private static String plain(String name) {
    String bare =
        Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
            .replaceAll("[\\u0300-\\u036f]", "");
    return WORD.matcher(bare).results().map(MatchResult::group).collect(Collectors.joining(" "));
  }
}
