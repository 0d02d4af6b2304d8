package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects the vertices and triangles of one section. */
public final class SectionBuilder {
  private final Surface surface;
  private final IntStream.Builder indices = IntStream.builder();
  private float[] vertices = new float[16 * Section.STRIDE];
  private int count;

  public SectionBuilder(Surface surface) {
    this.surface = surface;
  }

  /** Copies a whole vertex, and returns its index. */
  public int vertex(float[] source, int start) {
    if ((count + 1) * Section.STRIDE > vertices.length) {
      vertices = Arrays.copyOf(vertices, vertices.length * 2);
    }
    System.arraycopy(source, start, vertices, count * Section.STRIDE, Section.STRIDE);
    return count++;
  }

  /** Adds a white vertex, and returns its index. */
  public int vertex(Vec3 position, Vec3 normal, double u, double v) {
    float[] vertex = {0, 0, 0, 0, 0, 0, (float) u, (float) v, 1, 1, 1, 1};
    Section.put(vertex, 0, position);
    Section.put(vertex, Section.NORMAL, normal);
    return vertex(vertex, 0);
  }

  public void triangle(int a, int b, int c) {
    indices.add(a).add(b).add(c);
  }

  /** Adds a flat-shaded triangle with vertices of its own. */
  public void facet(Triangle triangle) {
    Vec3 normal = triangle.normal();
    triangle(
        vertex(triangle.a(), normal, 0, 0),
        vertex(triangle.b(), normal, 0, 0),
        vertex(triangle.c(), normal, 0, 0));
  }

  /** Ends the builder's life. */
  public Section build() {
    return new Section(
        surface, Arrays.copyOf(vertices, count * Section.STRIDE), indices.build().toArray());
  }
}
