package dev.deckle.shared.component.joint;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A joint has been pulled harder than it can bear.")
@Says("the joint of {object} breaks")
public record JointBreaks(@Doc("An object with a joint.") @Needs(Joint.class) Target object)
    implements Event {
  public JointBreaks() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
