package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Halves long edges until none is left, so that a large flat face can follow a bend. Its shape and
 * its look stay the same.
 */
public final class Subdivision {
  /** In metres. At the strongest bend, the middle of such an edge is 8 cm off the curve. */
  public static final double LONGEST = 8;

  /** About so many triangles are added at most: a vast mesh keeps longer edges. */
  private static final int BUDGET = 30_000;

  private final SectionBuilder divided;
  private final double longest;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Corner(int index, float[] numbers) {
    Vec3 position() {
      return Vec3.at(numbers, 0);
    }
  }

  private Subdivision(Surface surface, double longest) {
    divided = new SectionBuilder(surface);
    this.longest = longest;
  }

  /** The same section, where it has no long edge. */
  public static Section of(Section section) {
    double squares =
        IntStream.range(0, section.triangleCount())
            .mapToObj(section::triangle)
            .mapToDouble(
                each ->
                    Math.max(
                        each.a().distance(each.b()),
                        Math.max(each.b().distance(each.c()), each.c().distance(each.a()))))
            .filter(edge -> edge > LONGEST)
            .map(edge -> edge * edge)
            .sum();
    if (squares == 0 || !Double.isFinite(squares)) {
      return section;
    }
    Subdivision work =
        new Subdivision(section.surface(), Math.max(LONGEST, Math.sqrt(squares / BUDGET)));
    List<Corner> corners =
        IntStream.range(0, section.vertexCount())
            .mapToObj(
                i ->
                    work.corner(
                        Arrays.copyOfRange(
                            section.vertices(), i * Section.STRIDE, (i + 1) * Section.STRIDE)))
            .toList();
    int[] indices = section.indices();
    for (int i = 0; i < indices.length; i += 3) {
      work.add(corners.get(indices[i]), corners.get(indices[i + 1]), corners.get(indices[i + 2]));
    }
    return work.divided.build();
  }

  /**
   * Whether an edge is halved depends on that edge alone, so neighbours agree and no crack opens.
   */
  private void add(Corner a, Corner b, Corner c) {
    double first = a.position().distance(b.position());
    if (first
        < Math.max(b.position().distance(c.position()), c.position().distance(a.position()))) {
      add(b, c, a);
    } else if (first <= longest) {
      divided.triangle(a.index, b.index, c.index);
    } else {
      float[] numbers = new float[Section.STRIDE];
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = (a.numbers[i] + b.numbers[i]) / 2;
      }
      Corner middle = corner(numbers);
      add(a, middle, c);
      add(middle, b, c);
    }
  }

  private Corner corner(float[] numbers) {
    return new Corner(divided.vertex(numbers, 0), numbers);
  }
}
