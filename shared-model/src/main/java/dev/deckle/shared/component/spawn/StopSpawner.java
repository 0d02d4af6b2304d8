package dev.deckle.shared.component.spawn;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Switches a spawner off. What it has made stays.")
@Says("stop {spawner} spawning")
public record StopSpawner(@Doc("An object with a spawner.") @Needs(Spawner.class) Target spawner)
    implements Action {
  public StopSpawner() {
    this(new Target());
  }
}
