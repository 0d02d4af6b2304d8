package dev.deckle.shared.component.player;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("The player has come down on something.")
@Says("the player lands on {ground}")
public record Lands(@Doc("What they come down on.") Target ground) implements Event {
  public Lands() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return ground;
  }
}
