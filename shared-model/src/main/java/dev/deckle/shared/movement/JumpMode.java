package dev.deckle.shared.movement;

import dev.deckle.shared.schema.Doc;

/** What holding the jump button does. */
public enum JumpMode {
  @Doc("The jump curve plays until the button is let go, and then the fall curve takes over.")
  CUT_SHORT,
  @Doc(
      "The player rises at the jump curve's first slope while the button is held, and then the whole curve plays.")
  EXTEND
}
