package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A section as it was modelled, and the bones that move its vertices. The data is flat, since it is
 * worked through on every frame.
 */
public final class Skin {
  /** The most bones that share a vertex. */
  public static final int SHARES = 4;

  /** A node, and what takes a vertex into its space. */
  public record Bone(int node, Affine fromMesh) {}

  private final Section section;
  private final List<Bone> bones;
  private final int[] chosen;
  private final float[] weights;

  /**
   * Takes the arrays over. Each has {@link #SHARES} entries for a vertex, whose weights add up to
   * 1.
   */
  public Skin(Section section, List<Bone> bones, int[] chosen, float[] weights) {
    this.section = section;
    this.bones = List.copyOf(bones);
    this.chosen = chosen;
    this.weights = weights;
  }

  /** A section that moves as one with its node. */
  public static Skin rigid(Section section, int node) {
    return new Skin(section, List.of(new Bone(node, Affine.NONE)), new int[0], new float[0]);
  }

  /** The same vertices, in the same order, for some places of the nodes. */
  public Section posed(List<Affine> nodes) {
    List<Affine> moves =
        bones.stream().map(bone -> nodes.get(bone.node).times(bone.fromMesh)).toList();
    if (weights.length == 0) {
      return section.transformed(moves.get(0));
    }
    double[][] matrices = moves.stream().map(Skin::columns).toArray(double[][]::new);
    float[] vertices = section.vertices().clone();
    double[] sum = new double[12];
    for (int vertex = 0; vertex < section.vertexCount(); vertex++) {
      Arrays.fill(sum, 0);
      for (int share = SHARES * vertex; share < SHARES * (vertex + 1); share++) {
        for (int i = 0; weights[share] != 0 && i < sum.length; i++) {
          sum[i] += weights[share] * matrices[chosen[share]][i];
        }
      }
      Affine move = new Affine(column(sum, 0), column(sum, 3), column(sum, 6), column(sum, 9));
      int start = vertex * Section.STRIDE;
      Section.put(vertices, start, move.point(Vec3.at(vertices, start)));
      Section.put(
          vertices, start + Section.NORMAL, move.normal(Vec3.at(vertices, start + Section.NORMAL)));
    }
    return new Section(section.surface(), vertices, section.indices());
  }

  private static double[] columns(Affine move) {
    return Stream.of(move.x(), move.y(), move.z(), move.origin())
        .flatMapToDouble(column -> DoubleStream.of(column.x(), column.y(), column.z()))
        .toArray();
  }

  private static Vec3 column(double[] numbers, int start) {
    return new Vec3(numbers[start], numbers[start + 1], numbers[start + 2]);
  }
}
