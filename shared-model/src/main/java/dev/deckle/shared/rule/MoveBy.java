package dev.deckle.shared.rule;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Slides objects from where they are.")
@Says("move {object} by {offset} over {time}")
public record MoveBy(
    @Doc("What is moved.") Target object,
    @Doc("How far, along the world's axes.") @Unit("m") @Range(min = -100_000, max = 100_000)
        Vec3 offset,
    @Doc("How long it takes; 0 is at once.") @Unit("s") @Range(min = 0, max = 3600) double time)
    implements Action {
  public MoveBy() {
    this(new Target(), Vec3.UP.times(2), 1);
  }
}
