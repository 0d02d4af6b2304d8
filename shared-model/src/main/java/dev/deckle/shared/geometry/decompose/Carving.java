package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** Takes a locked hull out of the model. */
final class Carving {
  private Carving() {}

  /**
   * The pieces of a frame that are more than {@code margin} outside a hull. The largest are cut off
   * first, so that there are few.
   */
  static List<Wireframe> outside(Wireframe frame, Convex hull, Vec3 origin, double margin) {
    List<Plane> faces =
        hull.faces().stream()
            .map(face -> new Plane(face.a().minus(origin), face.normal()))
            .toList();
    List<Wireframe> pieces = new ArrayList<>();
    Wireframe rest = frame;
    while (rest != null) {
      double[] points = rest.points;
      ToDoubleFunction<Plane> beyond =
          face -> Points.reach(points, face.normal()) - face.point().dot(face.normal());
      Plane furthest = faces.stream().max(Comparator.comparingDouble(beyond)).orElseThrow();
      if (beyond.applyAsDouble(furthest) <= Math.max(margin, 4 * frame.tolerance)) {
        return pieces;
      }
      pieces.add(Objects.requireNonNull(rest.below(furthest.flipped())));
      rest = rest.below(furthest);
    }
    return List.of(frame);
  }
}
