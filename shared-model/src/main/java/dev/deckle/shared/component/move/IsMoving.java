package dev.deckle.shared.component.move;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A mover has been started and has not stopped. Its waits count.")
@Label("Mover is under way")
@Says("{object} is under way")
public record IsMoving(@Doc("An object with a mover.") @Needs(Mover.class) Target object)
    implements Condition {
  public IsMoving() {
    this(new Target());
  }
}
