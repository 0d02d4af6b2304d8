package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import java.util.List;

@Doc("A text that the game shows, whatever the language.")
@Label("String")
public record StringKey(
    Id id,
    @Doc("How designers find it. Renaming keeps its translations and uses.") @Label("Key")
        String name,
    @Doc("What a translator should know about it.") String note,
    @Doc("Who says it, if anyone does.") String speaker,
    @Doc("The most letters that it may have in any language. With 0 there is no limit.")
        @Label("Length limit")
        @Range(min = 0, max = 100_000)
        int limit,
    @Doc("Whether its wording depends on a number, as in 1 coin and 2 coins.") boolean plural,
    @Doc(
            "The name of the placeholder whose number picks the form. If this is empty, the widget's value picks it, or else the first placeholder that is a number.")
        @Label("Counted by")
        String countedBy)
    implements Named, Conditional {
  public StringKey(Id id, String name, String note) {
    this(id, name, note, "", 0, false, "");
  }

  public StringKey() {
    this(Id.random(), "new.string", "");
  }

  @Override
  public boolean uses(String field) {
    return plural || !field.equals("countedBy");
  }

  /** The name in {@code countedBy}, which may have been typed as it stands in a text. */
  public String counter() {
    return Placeholder.in(countedBy).stream()
        .findFirst()
        .map(Placeholder::name)
        .orElse(countedBy.strip());
  }

  /** The forms that it is written in, in one language. */
  public List<Plural> forms(String languageTag) {
    return plural ? Plurals.of(languageTag).forms() : List.of(Plural.OTHER);
  }

  /**
   * One of those forms of a translation. Forms that are left from when it was a plural do not
   * count.
   */
  public String text(Translation translation, Plural form) {
    return plural ? translation.text(form) : translation.shown(form);
  }

  public StringKey with(String field, Object changed) {
    return Descriptor.with(this, field, changed);
  }
}
