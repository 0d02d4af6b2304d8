package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Lets a slider or a hinge move again.")
@Says("unlock {object}")
public record Unlock(@Doc("An object with a slider or a hinge.") @Needs(Guide.class) Target object)
    implements Action {
  public Unlock() {
    this(new Target());
  }
}
