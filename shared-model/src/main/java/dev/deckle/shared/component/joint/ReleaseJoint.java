package dev.deckle.shared.component.joint;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Lets a joint go. Respawning its object joins it again.")
@Says("release the joint of {object}")
public record ReleaseJoint(@Doc("An object with a joint.") @Needs(Joint.class) Target object)
    implements Action {
  public ReleaseJoint() {
    this(new Target());
  }
}
