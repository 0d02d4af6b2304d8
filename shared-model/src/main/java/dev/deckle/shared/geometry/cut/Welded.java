package dev.deckle.shared.geometry.cut;

import dev.deckle.shared.geometry.mesh.Boxes;
import dev.deckle.shared.geometry.mesh.Groups;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Unions;
import dev.deckle.shared.geometry.mesh.Welding;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A mesh that knows which of its vertices are one point. Every vertex and every point is used. */
final class Welded {
  final Mesh mesh;

  /** Three numbers for each point. */
  final float[] points;

  /** For each section, the point of each vertex. */
  final List<int[]> pointOf;

  /** No section may be empty. */
  Welded(List<Section> sections, float[] points, List<int[]> pointOf) {
    mesh = new Mesh(sections, Boxes.around(points));
    this.points = points;
    this.pointOf = pointOf;
  }

  static Welded of(Mesh mesh) {
    Welding welding = new Welding(mesh.bounds());
    List<Section> sections = mesh.sections().stream().map(Welded::withoutSpareVertices).toList();
    List<int[]> pointOf = sections.stream().map(welding::ids).toList();
    float[] points = new float[3 * welding.size()];
    for (int point = 0; point < welding.size(); point++) {
      Section.put(points, 3 * point, welding.point(point));
    }
    return new Welded(sections, points, pointOf);
  }

  int pointCount() {
    return points.length / 3;
  }

  Vec3 point(int point) {
    return Vec3.at(points, 3 * point);
  }

  /** The points of every triangle, three to each. */
  int[] corners() {
    int[] corners = new int[3 * mesh.triangleCount()];
    int at = 0;
    for (int i = 0; i < pointOf.size(); i++) {
      int[] ids = pointOf.get(i);
      for (int vertex : mesh.sections().get(i).indices()) {
        corners[at++] = ids[vertex];
      }
    }
    return corners;
  }

  /** The points that triangles join, each such group being a shell. */
  Groups shells() {
    Unions unions = new Unions(pointCount());
    for (int i = 0; i < pointOf.size(); i++) {
      int[] ids = pointOf.get(i);
      int[] indices = mesh.sections().get(i).indices();
      for (int at = 0; at < indices.length; at += 3) {
        unions.join(ids[indices[at]], ids[indices[at + 1]], ids[indices[at + 2]]);
      }
    }
    return unions.groups();
  }

  Welded transformed(Affine transform) {
    float[] moved = new float[points.length];
    for (int point = 0; point < pointCount(); point++) {
      Section.put(moved, 3 * point, transform.point(point(point)));
    }
    return new Welded(
        mesh.sections().stream().map(section -> section.transformed(transform)).toList(),
        moved,
        pointOf);
  }

  /** One mesh for each group of points. No triangle may span two groups. */
  List<Welded> parted(Groups groups) {
    int[] places = groups.places();
    float[][] positions =
        Arrays.stream(groups.sizes()).mapToObj(size -> new float[3 * size]).toArray(float[][]::new);
    for (int point = 0; point < places.length; point++) {
      System.arraycopy(points, 3 * point, positions[groups.of[point]], 3 * places[point], 3);
    }
    List<List<Section>> sections =
        Stream.<List<Section>>generate(ArrayList::new).limit(groups.count).toList();
    List<List<int[]>> ids =
        Stream.<List<int[]>>generate(ArrayList::new).limit(groups.count).toList();
    for (int i = 0; i < pointOf.size(); i++) {
      int[] old = pointOf.get(i);
      Groups vertices =
          new Groups(Arrays.stream(old).map(point -> groups.of[point]).toArray(), groups.count);
      int[] vertexPlaces = vertices.places();
      int[][] fresh = Arrays.stream(vertices.sizes()).mapToObj(int[]::new).toArray(int[][]::new);
      for (int vertex = 0; vertex < old.length; vertex++) {
        fresh[vertices.of[vertex]][vertexPlaces[vertex]] = places[old[vertex]];
      }
      List<Section> shares = parted(mesh.sections().get(i), vertices);
      for (int group = 0; group < groups.count; group++) {
        if (fresh[group].length > 0) {
          sections.get(group).add(shares.get(group));
          ids.get(group).add(fresh[group]);
        }
      }
    }
    return IntStream.range(0, groups.count)
        .mapToObj(group -> new Welded(sections.get(group), positions[group], ids.get(group)))
        .toList();
  }

  /** A group that has every vertex gets the section itself. */
  private static List<Section> parted(Section section, Groups vertices) {
    int[] sizes = vertices.sizes();
    if (sizes[vertices.of[0]] == section.vertexCount()) {
      Section none = new Section(section.surface(), new float[0], new int[0]);
      return Arrays.stream(sizes).mapToObj(size -> size == 0 ? none : section).toList();
    }
    int[] places = vertices.places();
    float[][] numbers =
        Arrays.stream(sizes)
            .mapToObj(size -> new float[size * Section.STRIDE])
            .toArray(float[][]::new);
    for (int vertex = 0; vertex < places.length; vertex++) {
      System.arraycopy(
          section.vertices(),
          vertex * Section.STRIDE,
          numbers[vertices.of[vertex]],
          places[vertex] * Section.STRIDE,
          Section.STRIDE);
    }
    int[] counts = new int[vertices.count];
    for (int vertex : section.indices()) {
      counts[vertices.of[vertex]]++;
    }
    int[][] indices = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    Arrays.fill(counts, 0);
    for (int vertex : section.indices()) {
      indices[vertices.of[vertex]][counts[vertices.of[vertex]]++] = places[vertex];
    }
    return IntStream.range(0, vertices.count)
        .mapToObj(group -> new Section(section.surface(), numbers[group], indices[group]))
        .toList();
  }

  private static Section withoutSpareVertices(Section section) {
    int[] used = new int[section.vertexCount()];
    for (int vertex : section.indices()) {
      used[vertex] = 1;
    }
    return parted(section, new Groups(used, 2)).get(1);
  }
}
