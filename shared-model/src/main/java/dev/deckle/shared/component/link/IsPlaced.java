package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has placed a character. Its links are made, and its ability is there.")
@Label("Character is placed")
@Says("{character} is placed")
public record IsPlaced(@Doc("The character.") @Needs(Linkable.class) Target character)
    implements Event {
  public IsPlaced() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return character;
  }
}
