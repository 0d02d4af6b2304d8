package dev.deckle.shared.component.companion;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("A companion has brought something back to the player. The other object is the companion.")
@Says("{object} is fetched")
public record IsFetched(@Doc("What was brought back.") Target object) implements Event {
  public IsFetched() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return object;
  }
}
