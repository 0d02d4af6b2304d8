package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has taken hold of something, to carry, slide or turn it.")
@Says("{object} is grabbed")
public record IsGrabbed(@Doc("What is taken.") @Needs(Interactive.class) Target object)
    implements Event {
  public IsGrabbed() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
