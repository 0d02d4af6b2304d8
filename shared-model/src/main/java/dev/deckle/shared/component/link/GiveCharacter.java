package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Adds a character to the party, even a hidden one. One that has joined already is left as it is.")
@Says("give {character} to the party")
public record GiveCharacter(@Doc("The character.") @Needs(Linkable.class) Target character)
    implements Action {
  public GiveCharacter() {
    this(new Target());
  }
}
