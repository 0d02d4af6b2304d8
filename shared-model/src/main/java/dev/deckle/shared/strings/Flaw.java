package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import java.util.Arrays;
import java.util.List;

/**
 * Something that a check finds wrong with a string.
 *
 * @param form the plural form that has it; {@link Plural#OTHER} in a plain string
 * @param message its cause and cure, in a sentence or two
 */
public record Flaw(Kind kind, Plural form, String message) {
  /** What is dismissed: one kind, for one string in one language. */
  @Label("Warning")
  public enum Kind {
    @Doc("Its placeholders are not those of the source.")
    PLACEHOLDERS,
    @Doc("A plural form has no text.")
    @Label("Plural forms")
    PLURALS,
    @Doc("It has spaces that the source has not: at an end, doubled, or invisible.")
    @Label("Stray spaces")
    SPACES,
    @Doc("It is longer than its key's limit.")
    LENGTH,
    @Doc("It does not fit a widget that shows it.")
    OVERFLOW,
    @Doc("A word is too wide for a widget, and is broken across lines.")
    @Label("Broken word")
    WRAP,
    @Doc("The game's fonts lack some of its letters.")
    @Label("Missing letters")
    LETTERS,
    @Doc("The game has nothing to put in the place of a placeholder.")
    @Label("Unfilled placeholder")
    UNFILLED,
    @Doc("Nothing in the game shows it.")
    UNUSED;

    List<Kind> setIn(List<Kind> kinds, boolean present) {
      return Arrays.stream(values())
          .filter(kind -> kind == this ? present : kinds.contains(kind))
          .toList();
    }
  }
}
