package dev.deckle.shared.component.joint;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A joint has neither broken nor been released, and both of its ends are in play.")
@Label("Joint holds")
@Says("the joint of {object} holds")
public record IsJoined(@Doc("An object with a joint.") @Needs(Joint.class) Target object)
    implements Condition {
  public IsJoined() {
    this(new Target());
  }
}
