package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Moves a slider or a hinge by its spring, even one that is locked. The player can take over one that is not.")
@Label("Slide or turn to")
@Says("slide or turn {object} to {value}")
public record SendGuide(
    @Doc("An object with a slider or a hinge.") @Needs(Guide.class) Target object,
    @Doc("Metres or degrees from where it was placed.") Expression value)
    implements Action {
  public SendGuide() {
    this(new Target(), Expression.of(0));
  }
}
