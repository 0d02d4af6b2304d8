package dev.deckle.shared.sound;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Fades the music out.")
@Says("stop the music over {time}")
public record StopMusic(
    @Doc("How long it takes to fade.") @Unit("s") @Range(min = 0, max = 60) double time)
    implements Action {
  public StopMusic() {
    this(2);
  }
}
