package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Waits until the middle of an object is near a point.")
@Label("Expect an object near a point")
@Says("expect {object} within {within} of {point}")
public record ExpectNear(
    @Doc("The object to watch.") @Nullable Ref<Thing> object,
    @Doc("Where it must get to.") @Unit("m") Vec3 point,
    @Doc("How near is near enough.") @Unit("m") @Range(min = 0.001, max = 1000) double within)
    implements Expectation {
  public ExpectNear() {
    this(null, Vec3.ZERO, 0.5);
  }
}
