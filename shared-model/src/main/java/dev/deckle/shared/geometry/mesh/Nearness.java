package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;
import java.util.stream.IntStream;

/** Some triangles, to measure distances to. It belongs to one thread. */
public final class Nearness {
  private final float[] numbers;
  private final int[] corners;
  private final BoxTree tree;

  /** {@code corners} holds, three to a triangle, where each position starts among the numbers. */
  public Nearness(float[] numbers, int[] corners) {
    this.numbers = numbers;
    this.corners = corners;
    float[] boxes = Boxes.empty(corners.length / 3);
    for (int i = 0; i < corners.length; i++) {
      Boxes.include(boxes, i / 3, numbers, corners[i]);
    }
    tree = new BoxTree(boxes, IntStream.range(0, corners.length / 3).toArray());
  }

  public static Nearness of(Mesh mesh) {
    float[] numbers = new float[9 * mesh.triangleCount()];
    int at = 0;
    for (Section section : mesh.sections()) {
      for (int vertex : section.indices()) {
        System.arraycopy(section.vertices(), vertex * Section.STRIDE, numbers, at, 3);
        at += 3;
      }
    }
    return new Nearness(numbers, IntStream.range(0, at / 3).map(corner -> 3 * corner).toArray());
  }

  public int triangleCount() {
    return corners.length / 3;
  }

  public Triangle triangle(int index) {
    return new Triangle(
        Vec3.at(numbers, corners[3 * index]),
        Vec3.at(numbers, corners[3 * index + 1]),
        Vec3.at(numbers, corners[3 * index + 2]));
  }

  /** The distance to the surface, or {@code reach} where that is less. */
  public double distance(Vec3 point, double reach) {
    return search(point, reach).distance();
  }

  /** Empty where there are no triangles. */
  public Optional<Vec3> nearest(Vec3 point) {
    int found = search(point, Double.POSITIVE_INFINITY).thing();
    return found < 0 ? Optional.empty() : Optional.of(triangle(found).nearest(point));
  }

  /** Whether the two cross, or come within some distance. */
  public boolean isWithin(double reach, Nearness other) {
    return tree.anyPair(
        other.tree,
        reach,
        (mine, theirs) -> triangle(mine).isWithin(reach, other.triangle(theirs)));
  }

  /**
   * How many times a closed surface wraps round the start of a ray: the faces that it leaves by,
   * less those that it enters by.
   */
  public int timesRound(Ray ray) {
    return tree.sumAlong(ray, index -> triangle(index).crossing(ray));
  }

  private BoxTree.Nearest search(Vec3 point, double reach) {
    return tree.nearest(point, reach, index -> triangle(index).nearest(point).distance(point));
  }
}
