package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Says;

@Doc("Changes a number of one of an object's components, keeping it within its range.")
@Says("set {property} of {object} to {value}")
public record SetProperty(
    @Doc("What to change.") @PickFrom(PickFrom.Source.PROPERTIES) String property,
    @Doc("The objects to change.") Target object,
    @Doc("A number, or any expression.") Expression value)
    implements Action {
  public SetProperty() {
    this("", new Target(), Expression.EMPTY);
  }
}
