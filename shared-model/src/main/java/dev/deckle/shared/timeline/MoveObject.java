package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Moves an object, and leaves it there. If it has a body, that must be a moved one.")
public record MoveObject(
    @Doc("The object to move.") @Nullable Ref<Thing> object,
    @Doc("How far it goes along each of the world's axes.")
        @Unit("m")
        @Range(min = -10_000, max = 10_000)
        Vec3 by)
    implements Effect {
  public MoveObject() {
    this(null, Vec3.UP);
  }

  @Override
  public void stage(double progress, Staging staging) {
    if (object != null) {
      staging.move(object, by.times(progress));
    }
  }
}
