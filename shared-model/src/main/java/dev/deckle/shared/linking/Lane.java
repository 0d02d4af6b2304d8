package dev.deckle.shared.linking;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/**
 * The slice of a level that characters are placed in. What lies wholly before or behind it is in
 * nobody's way.
 */
public record Lane(double z, double width) {
  public boolean meets(Bounds box) {
    return box.min().z() < z + width / 2 && box.max().z() > z - width / 2;
  }

  /** What is within it of a convex solid in the world. */
  List<Vec3> slice(List<Vec3> corners) {
    Bounds box = Bounds.around(corners);
    if (!meets(box)) {
      return List.of();
    }
    if (box.min().z() >= z - width / 2 && box.max().z() <= z + width / 2) {
      return corners;
    }
    return Convex.wrapping(corners)
        .below(new Plane(Vec3.BACK.times(z + width / 2), Vec3.BACK))
        .flatMap(rest -> rest.below(new Plane(Vec3.BACK.times(z - width / 2), Vec3.FORWARD)))
        .map(Convex::points)
        .orElse(List.of());
  }
}
