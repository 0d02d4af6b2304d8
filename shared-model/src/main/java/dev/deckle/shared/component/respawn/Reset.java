package dev.deckle.shared.component.respawn;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc(
    "Makes an object and all that is under it as they were placed: whole, in play, and with no paint or glue. Their variables, the player and tools stay as they are.")
@Says("reset {object}")
public record Reset(
    @Doc(
            "What to reset, even if it has been removed. Put a puzzle under one object, or give its parts a tag.")
        Target object)
    implements Action {
  public Reset() {
    this(new Target());
  }
}
