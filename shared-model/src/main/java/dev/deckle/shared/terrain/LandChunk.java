package dev.deckle.shared.terrain;

import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One piece of the land, which never changes. Its points run from left to right, and its rows from
 * the far edge to the near one, which is along +Z. Each cell is parted from its far right corner to
 * its near left.
 */
public final class LandChunk {
  private final long index;
  private final Chunking chunking;
  private final float[] heights;
  private final float[] normals;
  private final List<Planting> plantings;

  LandChunk(
      long index, Chunking chunking, float[] heights, float[] normals, List<Planting> plantings) {
    this.index = index;
    this.chunking = chunking;
    this.heights = heights;
    this.normals = normals;
    this.plantings = plantings;
  }

  public long index() {
    return index;
  }

  public Chunking chunking() {
    return chunking;
  }

  /** Its middle at sea level, in the land's space. */
  public Vec3 middle() {
    return new Vec3(0, 0, -(index + 0.5) * chunking.depth());
  }

  public int countPoints() {
    return heights.length;
  }

  /** From its middle. */
  public Vec3 point(int number) {
    int stride = chunking.columns() + 1;
    return new Vec3(
        ((double) (number % stride) / chunking.columns() - 0.5) * chunking.width(),
        heights[number],
        ((double) Math.floorDiv(number, stride) / chunking.rows() - 0.5) * chunking.depth());
  }

  public Vec3 normal(int number) {
    return Vec3.at(normals, 3 * number);
  }

  /** One for each point. It must not be changed. */
  public float[] heights() {
    return heights;
  }

  /**
   * The numbers of each triangle's points, anticlockwise from above. They are the same for every
   * chunk of a terrain.
   */
  public int[] triangles() {
    int stride = chunking.columns() + 1;
    return IntStream.range(0, stride * chunking.rows())
        .filter(first -> first % stride < stride - 1)
        .flatMap(
            first ->
                IntStream.of(
                    first,
                    first + stride,
                    first + 1,
                    first + 1,
                    first + stride,
                    first + stride + 1))
        .toArray();
  }

  /** Its landmarks, and then its scatter. */
  public List<Planting> plantings() {
    return plantings;
  }
}
