package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Plain or plural. A plain string has only its {@code text}, which is also a plural's "other" form.
 */
@Doc("One string in one language.")
public record Translation(
    @Doc("Exactly as it was typed. In a plural string, the form for all other numbers.")
        String text,
    @Doc("The other forms of a plural string.") @Label("Plural forms") List<Form> forms,
    @Doc("Whether someone has approved it. Until then it is a draft.") boolean reviewed,
    @Doc("Whether its translator is unsure of it.") boolean doubted,
    @Doc(
            "The source text that was translated, with a line for each plural form. It is outdated once the source differs. Empty where that is not known.")
        @Label("Translated from")
        String madeFrom,
    @Doc("The warnings that are not given about it.") @Label("Dismissed warnings")
        List<Flaw.Kind> dismissed) {
  /** What a language has for a string that nobody has translated. */
  public static final Translation NONE = new Translation();

  private static final List<Plural> CATEGORIES = List.of(Plural.values());

  @Doc("The text of a plural string for some numbers.")
  @Label("Plural form")
  public record Form(
      @Doc("Which numbers it is for, as CLDR names them.") Plural category,
      @Doc("Exactly as it was typed.") String text) {
    public Form() {
      this(Plural.ONE, "");
    }
  }

  /** How far it has come. */
  public enum State {
    MISSING,
    DRAFT,
    REVIEWED,
    OUTDATED
  }

  public Translation {
    forms = List.copyOf(forms);
    dismissed = List.copyOf(dismissed);
  }

  public Translation(String text) {
    this(text, List.of(), false, false, "", List.of());
  }

  public Translation() {
    this("");
  }

  public boolean isEmpty() {
    return text.isEmpty()
        && (forms.isEmpty() || forms.stream().allMatch(form -> form.text.isEmpty()));
  }

  /** Just what was typed for one form, which may be nothing. */
  public String text(Plural category) {
    if (category == Plural.OTHER && !text.isEmpty()) {
      return text;
    }
    for (Form form : forms) {
      if (form.category == category) {
        return form.text;
      }
    }
    return "";
  }

  /** What is shown for a form. One that is empty gives way to the most general that is not. */
  public String shown(Plural category) {
    String own = text(category);
    return !own.isEmpty() || forms.isEmpty() || !text.isEmpty()
        ? own.isEmpty() ? text : own
        : forms.get(forms.size() - 1).text;
  }

  /** The forms that have a text, in order. */
  public Map<Plural, String> texts() {
    Map<Plural, String> texts = new EnumMap<>(Plural.class);
    for (Plural category : Plural.values()) {
      if (!text(category).isEmpty()) {
        texts.put(category, text(category));
      }
    }
    return texts;
  }

  /**
   * All its words, with a line for each form: what is searched, compared, and kept in {@code
   * madeFrom}.
   */
  public String wording() {
    if (forms.isEmpty()) {
      return text;
    }
    StringJoiner lines = new StringJoiner("\n");
    for (Plural category : CATEGORIES) {
      String form = text(category);
      if (!form.isEmpty()) {
        lines.add(form);
      }
    }
    return lines.toString();
  }

  /** {@code source} is the same string in the source language, which is never outdated itself. */
  public State state(Translation source) {
    if (isEmpty()) {
      return State.MISSING;
    }
    if (!madeFrom.isEmpty() && !madeFrom.equals(source.wording()) && !equals(source)) {
      return State.OUTDATED;
    }
    return reviewed ? State.REVIEWED : State.DRAFT;
  }

  /** Changes one form and nothing else. An empty text takes the form away. */
  public Translation withText(Plural category, String changed) {
    Map<Plural, String> texts = texts();
    texts.put(category, changed);
    return withTexts(texts);
  }

  /** Replaces all its forms and nothing else. */
  public Translation withTexts(Map<Plural, String> texts) {
    List<Form> changed =
        Arrays.stream(Plural.values())
            .filter(
                category -> category != Plural.OTHER && !texts.getOrDefault(category, "").isEmpty())
            .map(category -> new Form(category, texts.getOrDefault(category, "")))
            .toList();
    return new Translation(
        texts.getOrDefault(Plural.OTHER, ""), changed, reviewed, doubted, madeFrom, dismissed);
  }

  /** A translator's edit: a new draft of today's source. The same text again changes nothing. */
  public Translation typed(Plural category, String changed, Translation source) {
    return changed.equals(text(category))
        ? this
        : withText(category, changed).withReviewed(false).withMadeFrom(source.wording());
  }

  /** Approved as a translation of today's source, which settles any doubt. */
  public Translation approved(Translation source) {
    return withReviewed(true).withDoubted(false).withMadeFrom(source.wording());
  }

  public Translation withReviewed(boolean changed) {
    return new Translation(text, forms, changed, doubted, madeFrom, dismissed);
  }

  public Translation withDoubted(boolean changed) {
    return new Translation(text, forms, reviewed, changed, madeFrom, dismissed);
  }

  public Translation withMadeFrom(String changed) {
    return new Translation(text, forms, reviewed, doubted, changed, dismissed);
  }

  public Translation withDismissed(Flaw.Kind kind, boolean isDismissed) {
    return new Translation(
        text, forms, reviewed, doubted, madeFrom, kind.setIn(dismissed, isDismissed));
  }
}
