package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "A structure is at rest, nobody holds it, and its top is high enough. It is the object, with all the loose things that are glued to it, directly or not. With a tag, any one of its objects will do.")
@Label("Structure is high enough")
@Says("the structure of {object} stands {height} above {place}")
public record StandsTall(
    @Doc("Its base, or any part of it.") @Needs(Body.class) Target object,
    @Doc("How high is high enough.") @Unit("m") Expression height,
    @Doc("The height is measured from this object's origin.") Target place)
    implements Condition {
  public StandsTall() {
    this(new Target(), Expression.of(2), new Target());
  }
}
