package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "A character has been found, or given by a rule. One that comes back from a chain does not count.")
@Label("Character joins the party")
@Says("{character} joins the party")
public record JoinsParty(@Doc("The character.") @Needs(Linkable.class) Target character)
    implements Event {
  public JoinsParty() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return character;
  }
}
