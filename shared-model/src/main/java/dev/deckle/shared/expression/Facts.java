package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Id;

/** The running game, as one rule sees it. An object is its id, or {@link Type#NOTHING}. */
public interface Facts {
  Id self();

  Id other();

  Id player();

  Id lastSpawned();

  /** The object matters only to a variable that belongs to each object. */
  Object value(Variable variable, Id object);

  /** Yes is 1 and no is 0. */
  double read(Id object, Readout readout);

  int count(Id tag);

  /** Between their middles, or infinite where either is not there. */
  double distance(Id one, Id another);

  boolean isHeld(Id input);

  /** From 0 up to 1, from the game's seed. */
  double random();

  /** Seconds since the level started. */
  double time();

  /** The repeat of a screen's list that is meant, from 1; otherwise 0. */
  default int item() {
    return 0;
  }

  /** Whether the level that is meant has ever been won. */
  default boolean isWon() {
    return false;
  }

  default boolean isUnlocked() {
    return true;
  }
}
