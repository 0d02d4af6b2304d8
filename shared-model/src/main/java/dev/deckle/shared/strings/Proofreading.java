package dev.deckle.shared.strings;

import com.ibm.icu.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The checks of a translation that need only its key and its source. */
public final class Proofreading {
  private final StringKey key;
  private final Translation source;
  private final String tag;
  private final boolean isSource;
  private final List<Flaw> flaws = new ArrayList<>();

  private Proofreading(StringKey key, Translation source, String tag, boolean isSource) {
    this.key = key;
    this.source = source;
    this.tag = tag;
    this.isSource = isSource;
  }

  /** Dismissed flaws are included. A string that is not translated has none. */
  public static List<Flaw> of(
      StringKey key, Translation source, String languageTag, Translation translation) {
    return new Proofreading(key, source, languageTag, false).read(translation);
  }

  /**
   * A text of the source language is held to having no stray spaces at all, and its forms to
   * agreeing.
   */
  public static List<Flaw> ofSource(StringKey key, String languageTag, Translation source) {
    return new Proofreading(key, source, languageTag, true).read(source);
  }

  /** As a reader counts: an accent or a joined emoji adds nothing. */
  public static int length(String text) {
    if (text.chars().allMatch(letter -> letter < 0x300)) {
      return text.length();
    }
    BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
    letters.setText(text);
    int count = 0;
    while (letters.next() != BreakIterator.DONE) {
      count++;
    }
    return count;
  }

  private List<Flaw> read(Translation translation) {
    if (!translation.isEmpty()) {
      key.forms(tag).forEach(form -> read(form, key.text(translation, form)));
    }
    return flaws;
  }

  private void read(Plural form, String text) {
    if (text.isEmpty()) {
      if (Plurals.of(tag).needed().contains(form)) {
        add(
            Flaw.Kind.PLURALS,
            form,
            "It has no text for numbers such as "
                + Plurals.of(tag).examplesInWords(form)
                + ". Fill in that form.");
      }
      return;
    }
    if (!source.isEmpty()) {
      placeholders(form, text);
    }
    spaces(form, text, isSource ? "" : source.shown(form));
    if (key.limit() > 0 && text.length() > key.limit() && length(text) > key.limit()) {
      add(
          Flaw.Kind.LENGTH,
          form,
          "It has " + length(text) + " letters, and the limit is " + key.limit() + ". Shorten it.");
    }
  }

  private void placeholders(Plural form, String text) {
    List<Placeholder> wanted = Placeholder.in(source);
    List<Placeholder> given = Placeholder.in(text);
    if (wanted.isEmpty() && given.isEmpty()) {
      return;
    }
    for (Placeholder each : wanted) {
      if (given.stream().noneMatch(each::isSameAs) && !mayLeaveOut(each, wanted, form)) {
        add(
            Flaw.Kind.PLACEHOLDERS,
            form,
            "It lacks "
                + each.written()
                + ", which "
                + (isSource ? "another form" : "the source")
                + " has. Put it in.");
      }
    }
    given.stream()
        .filter(each -> wanted.stream().noneMatch(each::isSameAs))
        .map(Placeholder::written)
        .distinct()
        .forEach(
            written ->
                add(
                    Flaw.Kind.PLACEHOLDERS,
                    form,
                    "It has "
                        + written
                        + ", which the source has not. Placeholders are copied, not translated."));
  }

  /**
   * "One coin" needs no number, but only in a form that no other number takes: Russian's is also
   * for 21.
   */
  private boolean mayLeaveOut(Placeholder gap, List<Placeholder> all, Plural form) {
    if (!key.plural()) {
      return false;
    }
    boolean counts =
        key.countedBy().isEmpty()
            ? all.size() == 1
                || gap.name().equals(Placeholder.VALUE)
                || Placeholder.in(source.shown(Plural.ONE)).stream().noneMatch(gap::isSameAs)
            : gap.name().equals(key.counter());
    return counts && Plurals.of(tag).examples(form).size() == 1;
  }

  private void spaces(Plural form, String text, String model) {

    if (isSpace(text, 0) != isSpace(model, 0)) {
      add(
          Flaw.Kind.SPACES,
          form,
          isSpace(text, 0)
              ? "It starts with a space or an empty line. Take it out."
              : "The source starts with a space or an empty line, and this does not.");
    }
    if (isSpace(text, text.length() - 1) != isSpace(model, model.length() - 1)) {
      add(
          Flaw.Kind.SPACES,
          form,
          isSpace(text, text.length() - 1)
              ? "It ends with a space or an empty line. Take it out."
              : "The source ends with a space or an empty line, and this does not.");
    }
    if (hasDoubledSpace(text) && !hasDoubledSpace(model)) {
      add(
          Flaw.Kind.SPACES,
          form,
          "It has two spaces in a row, or one at the end of a line. Take it out.");
    }
    if (hasUnseen(text) && !hasUnseen(model)) {
      add(
          Flaw.Kind.SPACES,
          form,
          "It has a tab or an invisible character, which may have come with a paste. Type that part again.");
    }
  }

  private static boolean hasDoubledSpace(String text) {
    return text.contains("  ")
        || text.contains(" \n")
        || text.contains(" \u00a0")
        || text.contains("\u00a0 ");
  }

  /** Not the joiners and the marks of direction, which some scripts need. */
  private static boolean hasUnseen(String text) {
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if ((Character.isISOControl(letter) && letter != '\n')
          || letter == '\u200b'
          || letter == '\ufeff') {
        return true;
      }
    }
    return false;
  }

  private static boolean isSpace(String text, int at) {
    return !text.isEmpty()
        && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)));
  }

  private void add(Flaw.Kind kind, Plural form, String message) {
    flaws.add(new Flaw(kind, form, message));
  }
}
