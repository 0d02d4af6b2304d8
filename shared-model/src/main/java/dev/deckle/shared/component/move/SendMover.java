package dev.deckle.shared.component.move;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Moves a mover along its path to one point, where it stops, as a lift or a gate does.")
@Label("Send mover to a point")
@Says("send {object} to point {point}")
public record SendMover(
    @Doc("An object with a mover.") @Needs(Mover.class) Target object,
    @Doc("The point's number. 0 is where it started.") Expression point)
    implements Action {
  public SendMover() {
    this(new Target(), Expression.of(1));
  }
}
