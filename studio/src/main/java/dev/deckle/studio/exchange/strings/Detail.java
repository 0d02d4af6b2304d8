package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKey;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What a key tells its translators. */
enum Detail {
  NOTE("Note", StringKey::note),
  SPEAKER("Speaker", StringKey::speaker),
  LIMIT("Limit", key -> key.limit() == 0 ? "" : String.valueOf(key.limit()));

  private static final Pattern GAP = Pattern.compile("[\\s\\p{Cc}]+");

  final String label;

  @SuppressWarnings("ImmutableEnumChecker") // It has no state.
  private final Function<StringKey, String> value;

  Detail(String label, Function<StringKey, String> value) {
    this.label = label;
    this.value = value;
  }

  String of(StringKey key) {
    return value.apply(key);
  }

  boolean takes(String text) {
    return this != LIMIT || text.strip().matches("\\d{1,5}|100000");
  }

  StringKey setOn(StringKey key, String text) {
    return key.with(Words.key(this), this == LIMIT ? (Object) Integer.valueOf(text.strip()) : text);
  }

  /**
   * Comments are wrapped and trimmed by the tools that they pass through, so only their words
   * count.
   */
  static String words(String text) {
    return GAP.matcher(text).replaceAll(" ").strip();
  }
}
