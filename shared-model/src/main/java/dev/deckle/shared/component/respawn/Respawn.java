package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc(
    "Puts the player at their checkpoint, or any other object where it started, even one that has just fallen out. The rest of the level goes on.")
@Says("respawn {object}")
public record Respawn(@Doc("What to put back.") Target object) implements Action {
  public Respawn() {
    this(Target.PLAYER);
  }
}
