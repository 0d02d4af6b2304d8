package dev.deckle.shared.rule;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Moves objects to where another is. Use the object itself as the place to move it by the offset.")
@Says("move {object} to {place} plus {offset} over {time}")
public record MoveTo(
    @Doc("What is moved.") Target object,
    @Doc("Where to.") Target place,
    @Doc("Added to the place, along the world's axes.")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        Vec3 offset,
    @Doc("How long it takes; 0 is at once.") @Unit("s") @Range(min = 0, max = 3600) double time)
    implements Action {
  public MoveTo() {
    this(new Target(), new Target(), Vec3.ZERO, 0);
  }
}
