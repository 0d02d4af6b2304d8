package dev.deckle.shared.component.move;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Sets a mover going from where it is.")
@Says("start {object} along its path")
public record StartMover(@Doc("An object with a mover.") @Needs(Mover.class) Target object)
    implements Action {
  public StartMover() {
    this(new Target());
  }
}
