package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "A tool that leaves a blob at a tap. Whatever touches the blob next is joined to what it is on.")
public record Glue(
    @Doc("How far away it can leave a blob.") @Unit("m") @Range(min = 0.1, max = 100) @Live
        double reach,
    @Doc("How near the player must come to pick it up.")
        @Label("Pick up within")
        @Unit("m")
        @Range(min = 0.1, max = 100)
        double pickUpDistance,
    @Doc("What its blobs are like.") Paste blob)
    implements Tool {
  public Glue() {
    this(4, 1.3, new Paste());
  }
}
