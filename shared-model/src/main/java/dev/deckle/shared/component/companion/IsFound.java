package dev.deckle.shared.component.companion;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "A companion has been found, by the player's coming near or by a rule. The count has already gone up.")
@Label("Companion is found")
@Says("{companion} is found")
public record IsFound(@Doc("The companion.") @Needs(Companion.class) Target companion)
    implements Event {
  public IsFound() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return companion;
  }
}
