package dev.deckle.runtime.sim;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Cutting;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * What a plane makes of one shape. Working it out touches nothing else, so any thread may.
 *
 * @param plane in the shape's own space
 * @param parts the heaviest first
 * @param crumbs the middles of the pieces that vanish
 */
public record Severance(Plane plane, List<Part> parts, List<Vec3> crumbs) {
  /** A piece that does not vanish. */
  public record Part(Shape shape, Piece.Outcome outcome) {
    boolean stays() {
      return outcome.fate() == Piece.Fate.STAYS;
    }
  }

  static Severance of(Piece whole, Plane plane, Cutting how) {
    List<Part> parts = new ArrayList<>();
    List<Vec3> crumbs = new ArrayList<>();
    for (Piece.Outcome outcome : whole.cut(plane, how)) {
      Mesh mesh = outcome.piece().solid().mesh();
      if (outcome.fate() == Piece.Fate.VANISHES) {
        crumbs.add(mesh.bounds().centre());
      } else {
        parts.add(new Part(new Shape(mesh, outcome.piece(), how), outcome));
      }
    }
    return new Severance(plane, List.copyOf(parts), List.copyOf(crumbs));
  }

  boolean missed() {
    return parts.isEmpty() && crumbs.isEmpty();
  }

  /** The number of the part that a point is on, or nearest to. There must be one. */
  int partAt(Vec3 point) {
    // The two faces of a cut are equally near, and then the point's own side wins.
    int side = plane.height(point) > 0 ? 1 : -1;
    int nearest = 0;
    double best = Double.POSITIVE_INFINITY;
    for (int i = 0; i < parts.size(); i++) {
      double distance =
          parts.get(i).shape.patches().distance(point, best)
              + (parts.get(i).outcome.side() == side ? 0 : 1e-4);
      if (distance < best) {
        nearest = i;
        best = distance;
      }
    }
    return nearest;
  }
}
