package dev.deckle.shared.component.cut;

import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("A tool that the player picks up by walking to it, and that cuts what they aim at.")
public record Scissors(
    @Doc("How far away it can cut.") @Unit("m") @Range(min = 0.1, max = 100) @Live double reach,
    @Doc("How near the player must come to pick it up.")
        @Label("Pick up within")
        @Unit("m")
        @Range(min = 0.1, max = 100)
        double pickUpDistance)
    implements Tool {
  public Scissors() {
    this(4, 1.3);
  }

  @Override
  public boolean worksByTouchAlone() {
    return false;
  }
}
