package dev.deckle.shared.component.companion;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("How a companion's parts move. All of them keep to one beat.")
public record Sway(
    @Doc("How long one bob takes, and one loop of each part's own animation.")
        @Unit("s")
        @Range(min = 0.1, max = 60)
        double beat,
    @Doc("How far it rises and sinks.") @Unit("m") @Range(min = 0, max = 2) double bob,
    @Doc("How far the head tilts.") @Unit("°") @Range(min = 0, max = 90) double head,
    @Doc("How far the arms swing.") @Unit("°") @Range(min = 0, max = 90) double arms,
    @Doc("How far the legs swing.") @Unit("°") @Range(min = 0, max = 90) double legs,
    @Doc("How far it leans forwards when it hurries.") @Unit("°") @Range(min = 0, max = 90)
        double lean) {
  public Sway() {
    this(1.8, 0.04, 8, 16, 12, 25);
  }
}
