package dev.deckle.shared.component.spawn;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A spawner has stopped, and the last of what it made has gone: the end of a wave.")
@Label("Spawner is cleared")
@Says("all that {spawner} made is gone")
public record IsCleared(@Doc("An object with a spawner.") @Needs(Spawner.class) Target spawner)
    implements Event {
  public IsCleared() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return spawner;
  }
}
