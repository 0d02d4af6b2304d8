package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Takes something out of the player's hand, or out of its socket.")
@Label("Let go of")
@Says("let go of {object}")
public record Release(@Doc("What is held or seated.") @Needs(Interactive.class) Target object)
    implements Action {
  public Release() {
    this(new Target());
  }
}
