package dev.deckle.shared.component.collect;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has collected something. Its variable has already gone up.")
@Says("{object} is collected")
public record IsCollected(@Doc("The collectible.") @Needs(Collectible.class) Target object)
    implements Event {
  public IsCollected() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return object;
  }
}
