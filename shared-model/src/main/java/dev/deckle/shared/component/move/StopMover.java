package dev.deckle.shared.component.move;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Halts a mover where it is.")
@Says("stop {object} on its path")
public record StopMover(@Doc("An object with a mover.") @Needs(Mover.class) Target object)
    implements Action {
  public StopMover() {
    this(new Target());
  }
}
