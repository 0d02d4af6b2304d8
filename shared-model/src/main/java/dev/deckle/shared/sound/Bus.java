package dev.deckle.shared.sound;

import dev.deckle.shared.schema.Doc;

/** A group of sounds that the game and the player turn up and down together. */
public enum Bus {
  @Doc("What happens in the game.")
  EFFECTS,
  @Doc("It goes on behind the menus.")
  MUSIC,
  @Doc("Spoken lines.")
  VOICES,
  @Doc("Wind, birds and machines in the background.")
  AMBIENCE
}
