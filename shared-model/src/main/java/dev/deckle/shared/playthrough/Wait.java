package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Does nothing for a while.")
@Says("wait for {time}")
public record Wait(@Doc("How long.") @Unit("s") @Range(min = 0, max = 600) double time)
    implements Step {
  public Wait() {
    this(1);
  }
}
