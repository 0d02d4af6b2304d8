package dev.deckle.shared.sound;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Turns a bus down, as for a spoken line, or up again. It is back at full when a level starts.")
@Says("fade the bus {bus} to {volume} over {time}")
public record FadeBus(
    @Doc("The bus.") Bus bus,
    @Doc("The share of its usual volume.") @Range(min = 0, max = 1) double volume,
    @Doc("How long it takes.") @Unit("s") @Range(min = 0, max = 60) double time)
    implements Action {
  public FadeBus() {
    this(Bus.MUSIC, 0.3, 0.5);
  }
}
