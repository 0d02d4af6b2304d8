package dev.deckle.shared.component.player;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Flips gravity for the player and for every loose object. A restart turns it down again.")
@Says("turn gravity {way}")
public record SetGravity(@Doc("Which way things are to fall.") Way way) implements Action {
  /** Where gravity points afterwards. */
  public enum Way {
    @Doc("The other way from how it is.")
    OVER,
    @Doc("Things fall down.")
    DOWN,
    @Doc("Things fall up, and the player walks on ceilings.")
    UP
  }

  public SetGravity() {
    this(Way.OVER);
  }
}
