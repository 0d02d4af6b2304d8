package dev.deckle.shared.sound;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;

@Doc("How loud each bus is. Players can turn each one down from there.")
public record Buses(
    @Doc("What happens in the game.") @Range(min = 0, max = 1) double effects,
    @Doc("The music.") @Range(min = 0, max = 1) double music,
    @Doc("Spoken lines.") @Range(min = 0, max = 1) double voices,
    @Doc("Wind, birds and machines in the background.") @Range(min = 0, max = 1) double ambience) {
  public Buses() {
    this(1, 1, 1, 1);
  }

  public double of(Bus bus) {
    return switch (bus) {
      case EFFECTS -> effects;
      case MUSIC -> music;
      case VOICES -> voices;
      case AMBIENCE -> ambience;
    };
  }
}
