package dev.deckle.shared.menu;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.PseudoLanguage;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;

/** The menus' own words, in a language where Deckle has them, and otherwise in English. */
final class Phrases {
  private final ResourceBundle bundle;
  private final boolean pseudo;

  Phrases(String languageTag) {
    pseudo = PseudoLanguage.is(languageTag);
    bundle =
        ResourceBundle.getBundle(
            "deckle.menus",
            Locale.forLanguageTag(languageTag),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
  }

  String get(String key) {
    return pseudo ? PseudoLanguage.of(bundle.getString(key)) : bundle.getString(key);
  }

  String get(String group, Enum<?> choice) {
    return get(group + "." + Words.key(choice));
  }

  Optional<String> find(String group, Enum<?> choice) {
    return Optional.of(group + "." + Words.key(choice)).filter(bundle::containsKey).map(this::get);
  }
}
