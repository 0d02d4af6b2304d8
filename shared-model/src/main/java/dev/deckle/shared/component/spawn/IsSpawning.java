package dev.deckle.shared.component.spawn;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A spawner is on, even if it is full.")
@Label("Spawner is on")
@Says("{spawner} is spawning")
public record IsSpawning(@Doc("An object with a spawner.") @Needs(Spawner.class) Target spawner)
    implements Condition {
  public IsSpawning() {
    this(new Target());
  }
}
