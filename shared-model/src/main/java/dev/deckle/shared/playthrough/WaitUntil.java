package dev.deckle.shared.playthrough;

import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Does nothing until a condition holds, and fails if that takes too long.")
@Says("wait up to {time} until {condition}")
public record WaitUntil(
    @Doc("How long it may take.") @Unit("s") @Range(min = 0, max = 3600) double time,
    @Doc("What must come true.") Condition condition)
    implements Expectation {
  public WaitUntil() {
    this(15, new Compare());
  }
}
