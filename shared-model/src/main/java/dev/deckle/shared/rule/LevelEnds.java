package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("A rule has won or lost the level.")
@Label("Level is won or lost")
@Says("the level is {outcome}")
public record LevelEnds(@Doc("How it ended.") Outcome outcome) implements Event {
  /** How a level can end. */
  public enum Outcome {
    @Label("won")
    WON,
    @Label("lost")
    LOST
  }

  public LevelEnds() {
    this(Outcome.WON);
  }

  @Override
  public Object topic() {
    return outcome;
  }
}
