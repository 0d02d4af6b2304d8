package dev.deckle.shared.drawing;

import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A flat drawing as evenly spaced dashes, centred and brought to one size. Their order and their
 * sense do not count. Flat, because a match goes through every pair many times.
 */
final class Dots {
  private static final int COUNT = 48;

  /** How much lying across a line counts, beside lying away from it by the drawing's own radius. */
  private static final double CROSSING = 0.42;

  private final double[] x;
  private final double[] y;
  private final double[] alongX;
  private final double[] alongY;
  private final double spacing;

  private Dots(List<Vec3> middles, List<Vec3> ways, double spacing) {
    x = middles.stream().mapToDouble(Vec3::x).toArray();
    y = middles.stream().mapToDouble(Vec3::y).toArray();
    alongX = ways.stream().mapToDouble(Vec3::x).toArray();
    alongY = ways.stream().mapToDouble(Vec3::y).toArray();
    this.spacing = spacing;
  }

  /** Empty where the lines have no length. */
  static Optional<Dots> of(List<List<Vec3>> lines) {
    double total = lines.stream().mapToDouble(Lines::length).sum();
    List<Vec3> middles = new ArrayList<>();
    List<Vec3> ways = new ArrayList<>();
    for (List<Vec3> line : lines) {
      if (Lines.length(line) > 0) {
        List<Vec3> even =
            Lines.evenly(line, (int) Math.max(1, Math.round(COUNT * Lines.length(line) / total)));
        for (int i = 1; i < even.size(); i++) {
          middles.add(even.get(i - 1).towards(even.get(i), 0.5));
          ways.add(even.get(i).minus(even.get(i - 1)));
        }
      }
    }
    Vec3 centre = Lines.mean(middles);
    double radius =
        Math.sqrt(
            middles.stream()
                .map(point -> point.minus(centre))
                .mapToDouble(arm -> arm.dot(arm))
                .average()
                .orElse(0));
    return radius < 1e-9
        ? Optional.empty()
        : Optional.of(
            new Dots(
                middles.stream().map(point -> point.minus(centre).times(1 / radius)).toList(),
                ways.stream().map(Vec3::unit).toList(),
                ways.stream().mapToDouble(Vec3::length).average().orElseThrow() / radius));
  }

  /** In its own radii. */
  double length() {
    return spacing * x.length;
  }

  /**
   * How far it is from another, once it is laid on that. Each dash of either is set against the
   * nearest of the other, and the worst count most.
   */
  double misfit(Dots other, Register register) {
    double cos = StrictMath.cos(register.turn());
    double sin = StrictMath.sin(register.turn());
    double wide = 1 + register.stretch();
    double high = 1 - register.stretch();
    double[] theirs = new double[other.x.length];
    Arrays.fill(theirs, Double.POSITIVE_INFINITY);
    double ours = 0;
    for (int i = 0; i < x.length; i++) {
      double turnedX = cos * x[i] - sin * y[i];
      double turnedY = sin * x[i] + cos * y[i];
      double atX = wide * turnedX + register.lean() * turnedY + register.right();
      double atY = high * turnedY + register.lean() * turnedX + register.up();
      double wayX = cos * alongX[i] - sin * alongY[i];
      double wayY = sin * alongX[i] + cos * alongY[i];
      double best = Double.POSITIVE_INFINITY;
      for (int j = 0; j < theirs.length; j++) {
        double offX = atX - other.x[j];
        double offY = atY - other.y[j];
        double aside = offX * other.alongY[j] - offY * other.alongX[j];
        double beyond =
            Math.abs(offX * other.alongX[j] + offY * other.alongY[j]) - other.spacing / 2;
        double across = CROSSING * (wayX * other.alongY[j] - wayY * other.alongX[j]);
        double cost = aside * aside + across * across + (beyond > 0 ? beyond * beyond : 0);
        best = cost < best ? cost : best;
        theirs[j] = cost < theirs[j] ? cost : theirs[j];
      }
      ours += best;
    }
    return Math.sqrt(Math.max(ours / x.length, Arrays.stream(theirs).average().orElseThrow()));
  }
}
