package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("The middles of two objects are close. With a tag, any one of its objects will do.")
@Says("{object} is within {distance} of {place}")
public record IsNear(
    @Doc("One object.") Target object,
    @Doc("How near is near enough.") @Unit("m") Expression distance,
    @Doc("The other object.") Target place)
    implements Condition {
  public IsNear() {
    this(Target.PLAYER, Expression.of(2), new Target());
  }
}
