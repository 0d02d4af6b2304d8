package dev.deckle.shared.component.spawn;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Switches a spawner on. One that has made all that it should begins again.")
@Says("start {spawner} spawning")
public record StartSpawner(@Doc("An object with a spawner.") @Needs(Spawner.class) Target spawner)
    implements Action {
  public StartSpawner() {
    this(new Target());
  }
}
