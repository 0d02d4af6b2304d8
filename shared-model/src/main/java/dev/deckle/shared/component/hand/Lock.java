package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Locks a slider or a hinge where it is, or where a rule is sending it.")
@Says("lock {object}")
public record Lock(@Doc("An object with a slider or a hinge.") @Needs(Guide.class) Target object)
    implements Action {
  public Lock() {
    this(new Target());
  }
}
