package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import java.util.Collections;
import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

@Doc("The game's texts in one language.")
public record Language(
    @Doc("A BCP 47 tag, such as de or pt-BR.") String tag,
    @Doc("The translated strings.") SortedMap<Ref<StringKey>, Translation> texts)
    implements Part {
  private static final Set<String> KNOWN = Set.of(Locale.getISOLanguages());

  public Language {
    texts = Collections.unmodifiableSortedMap(new TreeMap<>(texts));
  }

  public Language(String tag) {
    this(tag, new TreeMap<>());
  }

  public Language() {
    this("en");
  }

  /** The usual spelling of a tag as someone typed it, such as pt-BR for PT_br. */
  public static Optional<String> parseTag(String typed) {
    try {
      Locale locale = new Locale.Builder().setLanguageTag(typed.strip().replace('_', '-')).build();
      // Only the two-letter codes are listed; three letters are taken on trust.
      boolean real = KNOWN.contains(locale.getLanguage()) || locale.getLanguage().length() == 3;
      return real ? Optional.of(locale.toLanguageTag()) : Optional.empty();
    } catch (IllformedLocaleException notATag) {
      return Optional.empty();
    }
  }

  public String englishName() {
    return Locale.forLanguageTag(tag).getDisplayName(Locale.ENGLISH);
  }

  public String ownName() {
    Locale locale = Locale.forLanguageTag(tag);
    return locale.getDisplayName(locale);
  }

  public Optional<String> text(Ref<StringKey> key) {
    return Optional.ofNullable(texts.get(key))
        .map(Translation::text)
        .filter(text -> !text.isEmpty());
  }

  /** An empty text makes the string untranslated. */
  public Language withText(Ref<StringKey> key, String text) {
    SortedMap<Ref<StringKey>, Translation> changed = new TreeMap<>(texts);
    changed.compute(key, (same, old) -> text.isEmpty() ? null : new Translation(text));
    return new Language(tag, changed);
  }
}
