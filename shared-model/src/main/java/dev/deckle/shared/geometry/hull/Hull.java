package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("One convex part of a hull set.")
public record Hull(
    @Doc("The corners, in the model's own space.") @Unit("m") List<Vec3> points,
    @Doc("It is kept when the set is generated again.") boolean locked) {
  public Hull {
    points = List.copyOf(points);
  }

  public Hull(List<Vec3> points) {
    this(points, false);
  }

  public Hull() {
    this(List.of());
  }

  /** The solids round some hulls' corners. One that has no corners is left out. */
  public static List<Convex> solids(List<Hull> hulls) {
    return hulls.stream()
        .filter(hull -> !hull.points.isEmpty())
        .map(hull -> Convex.wrapping(hull.points))
        .toList();
  }
}
