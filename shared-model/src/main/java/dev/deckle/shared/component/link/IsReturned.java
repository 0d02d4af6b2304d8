package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "A character has gone back to the party, because it was taken or what it hung from was. Its ability's rules still hear this.")
@Label("Character returns")
@Says("{character} returns to the party")
public record IsReturned(@Doc("The character.") @Needs(Linkable.class) Target character)
    implements Event {
  public IsReturned() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return character;
  }
}
