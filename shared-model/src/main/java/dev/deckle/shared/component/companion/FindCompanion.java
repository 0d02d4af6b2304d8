package dev.deckle.shared.component.companion;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Makes a companion follow the player from now on, and shows it if it is hidden. One that is found already is left as it is.")
@Says("find {companion}")
public record FindCompanion(@Doc("The companion.") @Needs(Companion.class) Target companion)
    implements Action {
  public FindCompanion() {
    this(new Target());
  }
}
