package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * A triangle of a mesh, from the side that is being painted.
 *
 * @param whole all of it, as if it were painted
 */
record Face(Daub whole, Vec3 normal) {
  /** Those whose boxes meet a box. {@code side} is 1 for their fronts, and -1 for their backs. */
  static List<Face> within(Patches surface, Bounds box, int side) {
    List<Face> faces = new ArrayList<>();
    surface.forEachMeeting(
        box,
        (section, triangle) -> {
          Daub whole =
              new Daub(
                  List.of(
                      corner(section, 3 * triangle + 1 - side, side),
                      corner(section, 3 * triangle + 1, side),
                      corner(section, 3 * triangle + 1 + side, side)));
          Vec3 span = whole.span();
          if (span.dot(span) > 0) {
            faces.add(new Face(whole, span.unit()));
          }
        });
    return faces;
  }

  private static Daub.Corner corner(Section section, int index, int side) {
    int start = section.indices()[index] * Section.STRIDE;
    return new Daub.Corner(
        Vec3.at(section.vertices(), start),
        Vec3.at(section.vertices(), start + Section.NORMAL).times(side));
  }

  Vec3 point(int corner) {
    return whole.corners().get(corner).point();
  }

  Vec3 nearest(Vec3 point) {
    return new Triangle(point(0), point(1), point(2)).nearest(point);
  }
}
