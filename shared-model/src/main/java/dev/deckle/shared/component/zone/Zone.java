package dev.deckle.shared.component.zone;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("An unseen box round the object. Rules hear when something enters it.")
public record Zone(
    @Doc("Its width, height and depth.") @Unit("m") @Range(min = 0.01, max = 100_000) Vec3 size)
    implements Component {
  /** Whether a point in the object's own space, at its final size, is inside. */
  public boolean holds(Vec3 point, Vec3 scale) {
    return 2 * Math.abs(point.x()) <= Math.abs(size.x() * scale.x())
        && 2 * Math.abs(point.y()) <= Math.abs(size.y() * scale.y())
        && 2 * Math.abs(point.z()) <= Math.abs(size.z() * scale.z());
  }

  /** Whether the straight way between two such points goes through it. */
  public boolean isCrossed(Vec3 from, Vec3 to, Vec3 scale) {
    Vec3 half = size.times(scale).times(0.5);
    return Bounds.around(List.of(half, half.negated())).distance(from, to) < 1e-3;
  }

  public Zone() {
    this(Vec3.ONE.times(2));
  }
}
