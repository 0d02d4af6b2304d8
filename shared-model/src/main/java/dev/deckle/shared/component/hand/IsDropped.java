package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The hand has let go of something, or lost it.")
@Label("Is let go")
@Says("{object} is let go")
public record IsDropped(@Doc("What was held.") @Needs(Interactive.class) Target object)
    implements Event {
  public IsDropped() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
