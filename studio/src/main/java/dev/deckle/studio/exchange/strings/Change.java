package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Label;
import dev.deckle.shared.strings.Language;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which a file differs from the project.
 *
 * @param tag the language; empty where the change is to the key itself
 * @param part the plural form or the detail of the key, in words; empty for a plain text
 * @param oldSource whether it was translated from a source text that is not the project's
 */
public record Change(
    Kind kind, String key, String tag, String part, String mine, String theirs, boolean oldSource) {
  /** In the order in which they need attention. */
  public enum Kind {
    /** Both have changed it since the export. */
    @Label("Conflict")
    CONFLICT,
    /** Only the project has changed it since the export. */
    @Label("Newer here")
    KEPT,
    @Label("Changed")
    CHANGED,
    /** The text is the same, and its review or doubt is not. */
    @Label("Marked")
    MARKED,
    @Label("New key")
    NEW_KEY,
    @Label("Added")
    ADDED
  }

  /** Whether the project's text stays unless the file's is chosen. */
  public boolean isOptional() {
    return kind == Kind.CONFLICT || kind == Kind.KEPT;
  }

  /** Its language and part, as in "Polish, few". */
  public String subject() {
    return Stream.of(tag.isEmpty() ? "" : new Language(tag).englishName(), part)
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(", "));
  }
}
