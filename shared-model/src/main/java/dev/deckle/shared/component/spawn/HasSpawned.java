package dev.deckle.shared.component.spawn;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A spawner has made something, which the rule can call other or last spawned.")
@Label("Spawner spawns")
@Says("{spawner} spawns {what}")
public record HasSpawned(
    @Doc("An object with a spawner.") @Needs(Spawner.class) Target spawner,
    @Doc("What it must make.") Target what)
    implements Event {
  public HasSpawned() {
    this(new Target(), Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return spawner;
  }

  @Override
  public Target other() {
    return what;
  }
}
