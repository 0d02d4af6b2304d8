package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Game time has passed since the level started, or since the rule's object was spawned.")
@Says("{repeat} {time}")
public record Timer(
    @Doc("Once, or again and again.") Repeat repeat,
    @Doc("How long.") @Unit("s") @Range(min = 0.01, max = 86_400) double time)
    implements Event {
  /** How often a timer goes off. */
  public enum Repeat {
    @Label("after")
    ONCE,
    @Label("every")
    REPEATEDLY
  }

  public Timer() {
    this(Repeat.ONCE, 1);
  }
}
