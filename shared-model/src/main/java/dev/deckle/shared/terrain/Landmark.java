package dev.deckle.shared.terrain;

import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("One prefab, on the ground at an exact distance.")
public record Landmark(
    @Doc("What stands there.") @IfEmpty("Only a clearing") @Nullable Ref<Prefab> prefab,
    @Doc("How far down the land it is.")
        @Unit("m")
        @Range(min = -Land.FURTHEST, max = Land.FURTHEST)
        double distance,
    @Doc("How far to the right of the middle it is.") @Unit("m") @Range(min = -500, max = 500)
        double across,
    @Doc("How far above the ground it is.") @Unit("m") @Range(min = -100, max = 1000) double lift,
    @Doc("How far it is turned to the left.") @Unit("°") @Range(min = -360, max = 360) double turn,
    @Doc("Nothing is strewn this near it.") @Unit("m") @Range(min = 0, max = 1000) double clearing,
    @Doc("Whether the ground of its clearing is made level.") boolean levelled) {
  public Landmark() {
    this(null, 100, 0, 0, 0, 10, false);
  }

  double distanceTo(double x, double along) {
    return Math.sqrt((x - across) * (x - across) + (along - distance) * (along - distance));
  }
}
