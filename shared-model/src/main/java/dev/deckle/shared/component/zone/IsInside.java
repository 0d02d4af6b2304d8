package dev.deckle.shared.component.zone;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The middle of an object is in a zone. With a tag, any one of its objects will do.")
@Says("{object} is inside {zone}")
public record IsInside(
    @Doc("The object.") Target object,
    @Doc("An object with a zone.") @Needs(Zone.class) Target zone)
    implements Condition {
  public IsInside() {
    this(Target.PLAYER, new Target());
  }
}
