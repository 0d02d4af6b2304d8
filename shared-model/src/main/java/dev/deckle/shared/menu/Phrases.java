package dev.deckle.shared.menu;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.PseudoLanguage;
import dev.deckle.shared.strings.Texts;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;

/**
 * The menus' own words for one reader: the game's, if it has them as {@link MenuStrings}, or else
 * Deckle's.
 */
final class Phrases {
  private final Texts texts;
  private final String tag;
  private final ResourceBundle bundle;

  Phrases(Texts texts) {
    this.texts = texts;
    tag = texts.language().tag();
    bundle = builtIn(tag);
  }

  /** In English where Deckle lacks the language. */
  static ResourceBundle builtIn(String languageTag) {
    return ResourceBundle.getBundle(
        "deckle.menus",
        Locale.forLanguageTag(languageTag),
        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
  }

  /** Deckle's words in the reader's language come before the game's in another. */
  String get(String key) {
    String words =
        texts.chain().stream()
            .filter(
                language -> Fallback.areKin(language.tag(), tag) || !MenuStrings.areBuiltIn(tag))
            .flatMap(language -> language.text(MenuStrings.of(key)).stream())
            .findFirst()
            .orElseGet(() -> bundle.getString(key));
    return PseudoLanguage.is(tag) ? PseudoLanguage.of(words) : words;
  }

  String get(String group, Enum<?> choice) {
    return get(group + "." + Words.key(choice));
  }

  Optional<String> find(String group, Enum<?> choice) {
    return find(group + "." + Words.key(choice));
  }

  Optional<String> find(String key) {
    return Optional.of(key).filter(bundle::containsKey).map(this::get);
  }
}
