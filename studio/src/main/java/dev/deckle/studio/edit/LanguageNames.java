package dev.deckle.studio.edit;

import dev.deckle.shared.strings.Language;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Finds a language from what someone calls it. */
public final class LanguageNames {
  private LanguageNames() {}

  /** By its English name, its own name, or its BCP 47 tag, in any letter case. */
  public static Optional<Language> find(String typed) {
    String name = typed.strip();
    return Arrays.stream(Locale.getISOLanguages())
        .map(code -> new Language(Locale.forLanguageTag(code).toLanguageTag()))
        .filter(
            language ->
                language.englishName().equalsIgnoreCase(name)
                    || language.ownName().equalsIgnoreCase(name))
        .findFirst()
        // Three letters that name no language are the start of a name, not a tag.
        .or(
            () ->
                Language.parseTag(name)
                    .map(Language::new)
                    .filter(language -> !language.englishName().equalsIgnoreCase(name)));
  }
}
