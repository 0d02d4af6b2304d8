package dev.deckle.shared.playthrough;

import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("A condition must hold at this very moment.")
@Label("Expect a condition")
@Says("expect that {condition}")
public record Expect(@Doc("What must be so.") Condition condition) implements Expectation {
  public Expect() {
    this(new Compare());
  }
}
