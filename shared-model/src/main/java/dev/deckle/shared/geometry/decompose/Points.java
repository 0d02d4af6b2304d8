package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Positions packed three numbers each. */
final class Points {
  private Points() {}

  static double[] packed(List<Vec3> points) {
    double[] numbers = new double[3 * points.size()];
    Arrays.setAll(numbers, i -> points.get(i / 3).axis(i % 3));
    return numbers;
  }

  static List<Vec3> unpacked(double[] numbers) {
    return IntStream.range(0, numbers.length / 3)
        .mapToObj(i -> new Vec3(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
        .toList();
  }

  static double[] joined(double[] first, double[] second) {
    double[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  static Bounds bounds(double[] numbers) {
    return new Bounds(
        new Vec3(-reach(numbers, -1, 0, 0), -reach(numbers, 0, -1, 0), -reach(numbers, 0, 0, -1)),
        new Vec3(reach(numbers, 1, 0, 0), reach(numbers, 0, 1, 0), reach(numbers, 0, 0, 1)));
  }

  /** How far they go in a direction. */
  static double reach(double[] numbers, Vec3 way) {
    return reach(numbers, way.x(), way.y(), way.z());
  }

  private static double reach(double[] numbers, double x, double y, double z) {
    double most = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < numbers.length; at += 3) {
      double along = numbers[at] * x + numbers[at + 1] * y + numbers[at + 2] * z;
      most = along > most ? along : most;
    }
    return most;
  }
}
