package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Makes a character the one that the player would place next. One that is placed, or not in the party, is passed over.")
@Says("choose {character} to place")
public record ChooseCharacter(
    @Doc("The character. In a list of the party, self is the item's.") @Needs(Linkable.class)
        Target character)
    implements Action {
  public ChooseCharacter() {
    this(Target.SELF);
  }
}
