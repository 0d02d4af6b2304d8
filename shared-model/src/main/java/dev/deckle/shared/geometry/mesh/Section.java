package dev.deckle.shared.geometry.mesh;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;

/**
 * Triangles that share a surface. The data is flat, so that cutting and drawing copy plain numbers;
 * callers must not write to the arrays.
 */
public final class Section {
  /** Numbers for each vertex: position, normal, UV, and a colour in linear light with alpha. */
  public static final int STRIDE = 12;

  public static final int NORMAL = 3;
  public static final int UV = 6;
  public static final int COLOUR = 8;

  private final Surface surface;
  private final float[] vertices;
  private final int[] indices;

  /** Takes the arrays over. Triangles run anticlockwise, seen from outside. */
  public Section(Surface surface, float[] vertices, int[] indices) {
    this.surface = surface;
    this.vertices = vertices;
    this.indices = indices;
  }

  public Surface surface() {
    return surface;
  }

  public float[] vertices() {
    return vertices;
  }

  public int[] indices() {
    return indices;
  }

  public int vertexCount() {
    return vertices.length / STRIDE;
  }

  public int triangleCount() {
    return indices.length / 3;
  }

  /** Whether the artist laid it out for a texture. */
  public boolean hasUvs() {
    for (int uv = UV; uv < vertices.length; uv += STRIDE) {
      if (vertices[uv] != 0 || vertices[uv + 1] != 0) {
        return true;
      }
    }
    return false;
  }

  public Vec3 position(int vertex) {
    return Vec3.at(vertices, vertex * STRIDE);
  }

  public Triangle triangle(int index) {
    return new Triangle(
        position(indices[3 * index]),
        position(indices[3 * index + 1]),
        position(indices[3 * index + 2]));
  }

  /** One attribute of every vertex, packed, as renderers and files want it. */
  public float[] attribute(int offset, int width) {
    float[] packed = new float[vertexCount() * width];
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      System.arraycopy(vertices, vertex * STRIDE + offset, packed, vertex * width, width);
    }
    return packed;
  }

  public Section transformed(Affine transform) {
    float[] moved = vertices.clone();
    for (int start = 0; start < moved.length; start += STRIDE) {
      put(moved, start, transform.point(Vec3.at(vertices, start)));
      put(moved, start + NORMAL, transform.normal(Vec3.at(vertices, start + NORMAL)));
    }
    int[] wound = indices.clone();
    if (transform.mirrors()) {
      for (int i = 0; i < wound.length; i += 3) {
        wound[i + 1] = indices[i + 2];
        wound[i + 2] = indices[i + 1];
      }
    }
    return new Section(surface, moved, wound);
  }

  /**
   * Where no vertex is shared, as in most converted files, joins those that are the same in every
   * number.
   */
  public Section withoutRepeats() {
    if (vertexCount() < indices.length) {
      return this;
    }
    SectionBuilder joined = new SectionBuilder(surface);
    LongIntHashMap firsts = new LongIntHashMap();
    int[] numbers = new int[vertexCount()];
    for (int vertex = 0; vertex < numbers.length; vertex++) {
      int start = vertex * STRIDE;
      long hash = 0;
      for (int i = start; i < start + STRIDE; i++) {
        hash = BitMixer.mix64(hash + Float.floatToIntBits(vertices[i]));
      }
      firsts.putIfAbsent(hash, vertex);
      int first = firsts.get(hash);
      numbers[vertex] =
          first < vertex
                  && Arrays.equals(
                      vertices,
                      start,
                      start + STRIDE,
                      vertices,
                      first * STRIDE,
                      (first + 1) * STRIDE)
              ? numbers[first]
              : joined.vertex(vertices, start);
    }
    for (int i = 0; i < indices.length; i += 3) {
      joined.triangle(numbers[indices[i]], numbers[indices[i + 1]], numbers[indices[i + 2]]);
    }
    return joined.build();
  }

  /** Writes a vector into three neighbouring numbers. */
  public static void put(float[] numbers, int start, Vec3 value) {
    numbers[start] = (float) value.x();
    numbers[start + 1] = (float) value.y();
    numbers[start + 2] = (float) value.z();
  }
}
