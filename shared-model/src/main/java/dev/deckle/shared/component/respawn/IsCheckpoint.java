package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("The player would respawn at an object.")
@Label("Is the checkpoint")
@Says("{place} is the checkpoint")
public record IsCheckpoint(@Doc("The object.") Target place) implements Condition {
  public IsCheckpoint() {
    this(new Target());
  }
}
