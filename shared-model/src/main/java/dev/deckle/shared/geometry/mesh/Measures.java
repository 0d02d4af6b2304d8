package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;

/**
 * The figures of a mesh.
 *
 * @param openEdges edges that are not used equally often in both directions, once welded
 * @param volume signed, and only meaningful where the mesh is closed
 */
public record Measures(int triangles, Bounds bounds, double area, int openEdges, double volume) {
  public static Measures of(Mesh mesh) {
    Welding welding = new Welding(mesh.bounds());
    OpenEdges open = new OpenEdges();
    for (Section section : mesh.sections()) {
      int[] ids = welding.ids(section);
      int[] indices = section.indices();
      for (int i = 0; i < indices.length; i++) {
        open.add(ids[indices[i]], ids[indices[i % 3 == 2 ? i - 2 : i + 1]]);
      }
    }
    Vec3 centre = mesh.bounds().centre();
    return new Measures(
        mesh.triangleCount(),
        mesh.bounds(),
        mesh.triangles().mapToDouble(Triangle::area).sum(),
        open.edges().size(),
        mesh.triangles().mapToDouble(triangle -> triangle.volumeFrom(centre)).sum());
  }

  public boolean closed() {
    return openEdges == 0;
  }
}
