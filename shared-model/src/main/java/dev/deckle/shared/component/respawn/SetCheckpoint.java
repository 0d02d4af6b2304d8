package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Makes the player respawn at an object from now on, whether or not it has a checkpoint.")
@Says("make {place} the checkpoint")
public record SetCheckpoint(@Doc("Where to respawn.") Target place) implements Action {
  public SetCheckpoint() {
    this(new Target());
  }
}
