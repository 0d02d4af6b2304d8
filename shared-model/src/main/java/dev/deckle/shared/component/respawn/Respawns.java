package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Something has been put back, by a rule or after the player's fall.")
@Says("{object} respawns")
public record Respawns(@Doc("What was put back.") Target object) implements Event {
  public Respawns() {
    this(Target.PLAYER);
  }

  @Override
  public Target subject() {
    return object;
  }
}
