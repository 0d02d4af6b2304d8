package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc(
    "Something has fallen far below the level. The player then respawns, and anything else is removed.")
@Label("Falls out of the level")
@Says("{object} falls out of the level")
public record FallsOut(@Doc("What must fall.") Target object) implements Event {
  public FallsOut() {
    this(Target.PLAYER);
  }

  @Override
  public Target subject() {
    return object;
  }
}
