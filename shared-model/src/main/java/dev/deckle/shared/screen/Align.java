package dev.deckle.shared.screen;

import dev.deckle.shared.schema.Doc;

/** Where something lies in more room than it needs. */
public enum Align {
  @Doc("At the left, or the top.")
  START,
  @Doc("In the middle.")
  CENTRE,
  @Doc("At the right, or the bottom.")
  END;

  /** The share of the spare room that comes before it. */
  public double lean() {
    return this == START ? 0 : this == CENTRE ? 0.5 : 1;
  }
}
