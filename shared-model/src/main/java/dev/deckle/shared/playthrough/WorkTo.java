package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;

@Doc("Moves the slider or the hinge that is held, by looking.")
@Label("Slide or turn what is held")
@Says("slide or turn it to {value}")
public record WorkTo(
    @Doc("Metres or degrees from where it was placed.") @Range(min = -36_000, max = 36_000)
        double value)
    implements HandStep {
  public WorkTo() {
    this(0);
  }
}
