package dev.deckle.shared.effect;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Many particles at once.")
@Says("{count} at {time}")
public record Burst(
    @Doc("How many.") @Range(min = 1, max = Swarm.MOST) int count,
    @Doc("When, in each pass of its layer.") @Unit("s") @Range(min = 0, max = 600) double time) {
  public Burst() {
    this(20, 0);
  }
}
