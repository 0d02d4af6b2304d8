package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;

/**
 * Where a texture goes on a section. The Scene view and the game both draw the result as it is.
 *
 * @param bySize whether to project it along the nearest axis, as is also done where a section has
 *     no UVs
 * @param width of one projected copy, in metres, as is the height
 * @param through whether opposite faces line up, as holes must; otherwise neither shows it mirrored
 * @param repeat multiplies the section's own UVs
 */
public record Laying(boolean bySize, double width, double height, boolean through, double repeat) {
  /** Leaves the UVs alone. */
  public static final Laying AS_MODELLED = new Laying(false, 0, 0, false, 1);

  private static final int SIDES = 6;

  /** Keeps the triangles of one face, whose normals differ by rounding, on one side. */
  private static final double BIAS = 1.001;

  /** Whether the result depends on the object's scale. */
  public boolean projects(Section section) {
    return !section.surface().inside() && (bySize || (width > 0 && !section.hasUvs()));
  }

  /** The same triangles with new UVs, for drawing at a scale. */
  public Section on(Section section, Vec3 scale) {
    if (projects(section)) {
      return projected(section, scale);
    }
    // The face of a cut is flat, and its own UVs are in metres.
    float across = (float) (bySize ? 1 / width : repeat);
    float down = (float) (bySize ? 1 / height : repeat);
    if (across == 1 && down == 1) {
      return section;
    }
    float[] vertices = section.vertices().clone();
    for (int uv = Section.UV; uv < vertices.length; uv += Section.STRIDE) {
      vertices[uv] *= across;
      vertices[uv + 1] *= down;
    }
    return new Section(section.surface(), vertices, section.indices());
  }

  private Section projected(Section section, Vec3 scale) {
    SectionBuilder laid = new SectionBuilder(section.surface());
    Affine scaling = Affine.scaling(scale);
    // A vertex is copied once for each side that its triangles face.
    int[] copies = new int[SIDES * section.vertexCount()];
    Arrays.fill(copies, -1);
    int[] corners = new int[3];
    for (int triangle = 0; triangle < section.triangleCount(); triangle++) {
      int side = sideOf(scaling.normal(section.triangle(triangle).normal()));
      for (int i = 0; i < 3; i++) {
        int vertex = section.indices()[3 * triangle + i];
        if (copies[SIDES * vertex + side] < 0) {
          float[] copy =
              Arrays.copyOfRange(
                  section.vertices(), vertex * Section.STRIDE, (vertex + 1) * Section.STRIDE);
          project(section.position(vertex).times(scale), side, copy);
          copies[SIDES * vertex + side] = laid.vertex(copy, 0);
        }
        corners[i] = copies[SIDES * vertex + side];
      }
      laid.triangle(corners[0], corners[1], corners[2]);
    }
    return laid.build();
  }

  /** Twice the axis, and one more for its negative end. */
  private static int sideOf(Vec3 normal) {
    double x = Math.abs(normal.x());
    double z = Math.abs(normal.z()) * BIAS;
    int axis = Math.abs(normal.y()) * BIAS * BIAS >= Math.max(x, z) ? 1 : z >= x ? 2 : 0;
    return 2 * axis + (normal.axis(axis) < 0 ? 1 : 0);
  }

  /** The picture is upright on walls. */
  private void project(Vec3 point, int side, float[] vertex) {
    int sign = through || side % 2 == 0 ? 1 : -1;
    int axis = side / 2;
    vertex[Section.UV] = (float) (sign * (axis == 0 ? -point.z() : point.x()) / width);
    vertex[Section.UV + 1] = (float) ((axis == 1 ? point.z() : -point.y()) / height);
  }
}
