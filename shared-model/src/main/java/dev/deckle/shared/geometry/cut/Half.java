package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One side of a cut, as it is put together. Its own points come first, and then those of the rim
 * that it uses.
 */
final class Half {
  /** -1 below the plane, and 1 above. */
  final byte side;

  /** Between the rim's points, as the cap must run. */
  final Edges open = new Edges();

  private final Rim rim;
  private final int[] own;
  private final IntArrayList fromRim = new IntArrayList();
  private final IntArrayList numberOfRim = new IntArrayList();
  private final List<Section> sections = new ArrayList<>();
  private final List<int[]> pointOf = new ArrayList<>();

  /** {@code own} are the whole's points that lie on this side, in order. */
  Half(int side, Rim rim, int[] own) {
    this.side = (byte) side;
    this.rim = rim;
    this.own = own;
  }

  /** This half's number for one of the rim's points. */
  int number(int rimPoint) {
    while (numberOfRim.size() <= rimPoint) {
      numberOfRim.add(-1);
    }
    if (numberOfRim.get(rimPoint) < 0) {
      numberOfRim.set(rimPoint, own.length + fromRim.size());
      fromRim.add(rimPoint);
    }
    return numberOfRim.get(rimPoint);
  }

  void add(Section section, int[] points) {
    if (section.triangleCount() > 0) {
      sections.add(section);
      pointOf.add(points);
    }
  }

  /**
   * Adds triangles of the rim's points to the section that has the cap's surface, so that cutting
   * again adds no section.
   */
  void cap(int[] corners, Surface surface, Vec3 outward) {
    int place =
        IntStream.range(0, sections.size())
            .filter(i -> sections.get(i).surface().equals(surface))
            .findFirst()
            .orElse(-1);
    Section old =
        place < 0 ? new Section(surface, new float[0], new int[0]) : sections.remove(place);
    IntArrayList points = IntArrayList.from(place < 0 ? new int[0] : pointOf.remove(place));
    int[] indices = Arrays.copyOf(old.indices(), old.indices().length + corners.length);
    int[] vertexOf = new int[rim.size()];
    Arrays.fill(vertexOf, -1);
    for (int i = 0; i < corners.length; i++) {
      if (vertexOf[corners[i]] < 0) {
        vertexOf[corners[i]] = points.size();
        points.add(number(corners[i]));
      }
      indices[old.indices().length + i] = vertexOf[corners[i]];
    }
    float[] vertices = Arrays.copyOf(old.vertices(), points.size() * Section.STRIDE);
    for (int point = 0; point < vertexOf.length; point++) {
      if (vertexOf[point] >= 0) {
        int start = vertexOf[point] * Section.STRIDE;
        rim.copyPosition(point, vertices, start);
        Section.put(vertices, start + Section.NORMAL, outward);
        vertices[start + Section.UV] = (float) rim.u(point);
        vertices[start + Section.UV + 1] = (float) -rim.v(point);
        Arrays.fill(vertices, start + Section.COLOUR, start + Section.STRIDE, 1);
      }
    }
    add(new Section(surface, vertices, indices), points.toArray());
  }

  Welded surface(float[] wholePoints) {
    float[] points = new float[3 * (own.length + fromRim.size())];
    for (int i = 0; i < own.length; i++) {
      points[3 * i] = wholePoints[3 * own[i]];
      points[3 * i + 1] = wholePoints[3 * own[i] + 1];
      points[3 * i + 2] = wholePoints[3 * own[i] + 2];
    }
    for (int i = 0; i < fromRim.size(); i++) {
      rim.copyPosition(fromRim.get(i), points, 3 * (own.length + i));
    }
    return new Welded(sections, points, pointOf);
  }

  /** For each of its points, one of the whole's that is in the same shell. */
  int[] origins() {
    int[] origins = Arrays.copyOf(own, own.length + fromRim.size());
    for (int i = 0; i < fromRim.size(); i++) {
      origins[own.length + i] = rim.origin(fromRim.get(i));
    }
    return origins;
  }
}
