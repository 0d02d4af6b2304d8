package dev.deckle.shared.component.tool;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("A tool that removes a whole stroke of paint, or a blob of glue with its joint, at a touch.")
public record Eraser(
    @Doc("How far away it can erase.") @Unit("m") @Range(min = 0.1, max = 100) @Live double reach,
    @Doc("How near the player must come to pick it up.")
        @Label("Pick up within")
        @Unit("m")
        @Range(min = 0.1, max = 100)
        double pickUpDistance,
    @Doc("How near it must come to paint or glue.") @Unit("m") @Range(min = 0.005, max = 1) @Live
        double radius)
    implements Tool {
  public Eraser() {
    this(4, 1.3, 0.05);
  }
}
