package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.strings.Plural;
import org.jspecify.annotations.Nullable;

/** One text in a file. It is never empty, and its lines end as Deckle's do. */
record Cell(String tag, Plural form, String text, Use use, @Nullable Mark mark) {
  /** How much a text counts for. */
  enum Use {
    /** It is offered in place of the project's. */
    TEXT,
    /** It is what was translated, which the translator could not edit. It only fills a gap. */
    ORIGINAL,
    /** It only fills a gap, because it may be a key and not a text at all. */
    STAND_IN
  }

  Cell {
    text = withPlainLineEnds(text);
  }

  static String withPlainLineEnds(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  boolean isIn(String language, Plural category) {
    return tag.equals(language) && form == category;
  }
}
