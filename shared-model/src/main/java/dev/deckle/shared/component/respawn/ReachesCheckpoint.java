package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A checkpoint has become the one that the player would respawn at.")
@Label("Reaches a checkpoint")
@Says("the player reaches {checkpoint}")
public record ReachesCheckpoint(
    @Doc("An object with a checkpoint.") @Needs(Checkpoint.class) Target checkpoint)
    implements Event {
  public ReachesCheckpoint() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return checkpoint;
  }
}
