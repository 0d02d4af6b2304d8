package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a column of a table holds.
 *
 * @param tag the language, where it holds texts
 */
public record Role(Kind kind, String tag) {
  public static final Role KEY = new Role(Kind.KEY, "");
  public static final Role UNKNOWN = new Role(Kind.UNKNOWN, "");

  /** {@code UNKNOWN} is left out with a warning, and {@code SKIP} by choice. */
  public enum Kind {
    @Label("Left out: choose what it is")
    UNKNOWN,
    @Label("Leave out")
    SKIP,
    @Label("Keys")
    KEY,
    @Label("Notes")
    NOTE,
    @Label("Speakers")
    SPEAKER,
    @Label("Length limits")
    LIMIT,
    @Label("Plural forms")
    FORM,
    @Label("Merge base")
    BASE,
    LANGUAGE
  }

  public static Role of(Kind kind) {
    return new Role(kind, "");
  }

  public static Role language(String tag) {
    return new Role(Kind.LANGUAGE, tag);
  }

  /** The roles that someone may choose, apart from languages. */
  public static List<Role> choices() {
    return Stream.of(Kind.SKIP, Kind.KEY, Kind.NOTE, Kind.SPEAKER, Kind.LIMIT, Kind.FORM)
        .map(Role::of)
        .toList();
  }

  /** As it is typed on the command line. */
  public String word() {
    return kind == Kind.LANGUAGE ? tag : Words.key(kind);
  }

  public String label() {
    return kind == Kind.LANGUAGE
        ? new Language(tag).englishName() + " (" + tag + ")"
        : Words.label(kind);
  }
}
