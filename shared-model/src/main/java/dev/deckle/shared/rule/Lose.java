package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Stops the player, darkens the picture, and then starts the level again. A level that has been won cannot be lost.")
@Says("lose, and restart after {time}")
public record Lose(
    @Doc("How long until the restart.") @Unit("s") @Range(min = 0, max = 3600) double time)
    implements Action {
  public Lose() {
    this(1.5);
  }
}
