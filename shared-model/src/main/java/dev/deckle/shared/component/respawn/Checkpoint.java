package dev.deckle.shared.component.respawn;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Once the player has reached it, they respawn at its origin, facing along its -Z.")
public record Checkpoint(
    @Doc(
            "The box that the player must enter. It stands on the object's origin, and is not scaled with it.")
        @Unit("m")
        @Range(min = 0.01, max = 100_000)
        Vec3 size,
    @Doc("It does not take over from a checkpoint with a higher number.")
        @Range(min = 0, max = 10_000)
        int order)
    implements Component {
  public Checkpoint() {
    this(new Vec3(2, 3, 2), 0);
  }

  public Bounds box() {
    return new Bounds(size.horizontal().times(-0.5), size.times(0.5).withAxis(1, size.y()));
  }
}
