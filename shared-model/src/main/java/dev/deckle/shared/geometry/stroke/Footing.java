package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/**
 * A point of a face.
 *
 * @param normal out of the side that is painted
 * @param side 1 on the face's front, and -1 on its back, as on a sheet
 */
record Footing(Vec3 point, Vec3 normal, int side) {
  private static final double SEARCH = 0.002;

  /**
   * Where faces are equally near, as at an edge, the one that looks most towards the brush wins.
   */
  static Optional<Footing> at(Patches surface, Vec3 point, Vec3 outwards) {
    Footing best = null;
    double least = SEARCH;
    for (Face face : Face.within(surface, new Bounds(point, point).grown(SEARCH), 1)) {
      Vec3 nearest = face.nearest(point);
      double facing = face.normal().dot(outwards);
      double score = nearest.distance(point) - 1e-5 * facing;
      if (score < least) {
        int side = facing < 0 ? -1 : 1;
        best = new Footing(nearest, face.normal().times(side), side);
        least = score;
      }
    }
    return Optional.ofNullable(best);
  }
}
