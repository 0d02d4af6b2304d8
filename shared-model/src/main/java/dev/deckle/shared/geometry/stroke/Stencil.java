package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flat, convex outline that is pressed onto a surface. Paint comes only where there is a face
 * under it, so it folds over gentle creases and narrows at sharp ones.
 *
 * @param outline anticlockwise about the normal
 * @param depth how far above or below it a face may be
 */
record Stencil(List<Vec3> outline, Vec3 normal, double depth) {
  /** No paint is further than this from its surface. */
  static final double NEAR = 0.002;

  /** An outline over faces that rise and fall by less than this stays in one piece. */
  private static final double FLAT = 0.001;

  private static final double SPECK = 1e-10;

  /** Paints the faces whose normals have at least some cosine with its own. */
  void press(Patches surface, int side, double facing, Ribbon.Builder ribbon) {
    List<Plane> walls = walls();
    List<Daub> daubs = new ArrayList<>();
    for (Face face : Face.within(surface, box(), side)) {
      Daub daub = face.normal().dot(normal) >= facing ? face.whole() : Daub.NONE;
      for (int i = 0; i < walls.size() && !daub.isEmpty(); i++) {
        daub = daub.below(walls.get(i));
      }
      if (daub.span().length() > SPECK) {
        daubs.add(daub);
      }
    }
    Daub whole = daubs.size() > 1 ? inOnePiece(daubs) : null;
    (whole == null ? daubs : List.of(whole)).forEach(ribbon::add);
  }

  private Bounds box() {
    Bounds flat = Bounds.around(outline).grown(1e-5);
    Vec3 rise =
        new Vec3(Math.abs(normal.x()), Math.abs(normal.y()), Math.abs(normal.z())).times(depth);
    return new Bounds(flat.min().minus(rise), flat.max().plus(rise));
  }

  private List<Plane> walls() {
    List<Plane> walls = new ArrayList<>();
    Vec3 last = outline.get(outline.size() - 1);
    for (Vec3 point : outline) {
      walls.add(new Plane(point, point.minus(last).cross(normal)));
      last = point;
    }
    walls.add(new Plane(last.plus(normal.times(depth)), normal));
    walls.add(new Plane(last.minus(normal.times(depth)), normal.negated()));
    return walls;
  }

  /** The outline itself, resting on the highest daub, where they fill it and are nearly flat. */
  private @Nullable Daub inOnePiece(List<Daub> daubs) {
    Plane plane = new Plane(outline.get(0), normal);
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    double covered = 0;
    for (Daub daub : daubs) {
      covered += daub.span().dot(normal);
      for (Daub.Corner corner : daub.corners()) {
        low = Math.min(low, plane.height(corner.point()));
        high = Math.max(high, plane.height(corner.point()));
      }
    }
    if (high - low > FLAT) {
      return null;
    }
    List<Daub.Corner> corners = new ArrayList<>();
    for (Vec3 point : outline) {
      corners.add(new Daub.Corner(point.plus(normal.times(high)), shadingAt(point, daubs)));
    }
    Daub whole = new Daub(corners);
    return Math.abs(covered - whole.span().dot(normal)) < FLAT * FLAT / 4 ? whole : null;
  }

  private Vec3 shadingAt(Vec3 point, List<Daub> daubs) {
    Vec3 shading = normal;
    double least = Double.POSITIVE_INFINITY;
    for (Daub daub : daubs) {
      for (Daub.Corner corner : daub.corners()) {
        double distance = corner.point().distance(point);
        if (distance < least) {
          shading = corner.normal();
          least = distance;
        }
      }
    }
    return shading;
  }
}
