package dev.deckle.shared.drawing;

import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works on lines, each a list of points. */
public final class Lines {
  /** A surface that faces up or down by more than this is a floor or a ceiling. */
  private static final double LEVEL = 0.85;

  private static final int ROUNDS = 6;

  private Lines() {}

  public static double length(List<Vec3> line) {
    return IntStream.range(1, line.size())
        .mapToDouble(i -> line.get(i - 1).distance(line.get(i)))
        .sum();
  }

  /** The same line in some equal stretches. */
  public static List<Vec3> evenly(List<Vec3> line, int stretches) {
    double step = length(line) / stretches;
    List<Vec3> even = new ArrayList<>(List.of(line.get(0)));
    double behind = 0;
    for (int i = 1; i < line.size(); i++) {
      double span = line.get(i - 1).distance(line.get(i));
      while (even.size() < stretches && even.size() * step < behind + span) {
        even.add(line.get(i - 1).towards(line.get(i), (even.size() * step - behind) / span));
      }
      behind += span;
    }
    even.add(line.get(line.size() - 1));
    return even;
  }

  /** Leaves out the points that are within a distance of the line without them. */
  public static List<Vec3> simplified(List<Vec3> line, double slack) {
    if (line.size() < 3) {
      return line;
    }
    Vec3 first = line.get(0);
    Vec3 last = line.get(line.size() - 1);
    Triangle chord = new Triangle(first, last, last);
    ToDoubleFunction<Integer> away = i -> chord.nearest(line.get(i)).distance(line.get(i));
    int furthest =
        IntStream.range(1, line.size() - 1)
            .boxed()
            .max(Comparator.comparingDouble(away))
            .orElseThrow();
    return away.applyAsDouble(furthest) <= slack
        ? List.of(first, last)
        : Stream.concat(
                simplified(line.subList(0, furthest + 1), slack).stream(),
                simplified(line.subList(furthest, line.size()), slack).stream().skip(1))
            .toList();
  }

  /**
   * Lines in the world, on the plane that fits them best, as seen from the side of some eyes: X to
   * the right and Y up.
   */
  public static List<List<Vec3>> flattened(List<List<Vec3>> lines, Vec3 eyes) {
    List<Vec3> points = lines.stream().flatMap(List::stream).toList();
    Vec3 centre = mean(points);
    Vec3 facing =
        facing(
            points.stream().map(point -> point.minus(centre)).toList(), eyes.minus(centre).unit());
    Vec3 away = centre.minus(eyes).horizontal().times(Math.signum(facing.y()));
    Vec3 up = (Math.abs(facing.y()) > LEVEL ? away : Vec3.UP).without(facing).unit();
    Vec3 top = up.equals(Vec3.ZERO) ? facing.perpendicular() : up;
    Vec3 right = top.cross(facing);
    return lines.stream()
        .map(
            line ->
                line.stream()
                    .map(point -> point.minus(centre))
                    .map(arm -> new Vec3(arm.dot(right), arm.dot(top), 0))
                    .toList())
        .toList();
  }

  /** Lines in the world, as they look from some eyes: X to the right and Y up. */
  public static List<List<Vec3>> seen(List<List<Vec3>> lines, Vec3 eyes) {
    Pose view =
        new Pose(
            eyes,
            Quat.facing(
                mean(
                    lines.stream()
                        .flatMap(List::stream)
                        .map(point -> point.minus(eyes).unit())
                        .toList())));
    return lines.stream()
        .map(line -> line.stream().map(point -> view.toLocal(point).unit().withAxis(2, 0)).toList())
        .toList();
  }

  static Vec3 mean(List<Vec3> points) {
    return points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / Math.max(1, points.size()));
  }

  /**
   * The direction in which some arms spread least, by inverse iteration from a guess, whose side it
   * keeps.
   */
  private static Vec3 facing(List<Vec3> arms, Vec3 guess) {
    // A little spread every way keeps a straight line, which has no plane, from having no answer.
    double blur = 1e-4 * arms.stream().mapToDouble(arm -> arm.dot(arm)).sum() + 1e-12;
    List<Vec3> spread =
        IntStream.range(0, 3)
            .mapToObj(
                axis ->
                    arms.stream()
                        .map(arm -> arm.times(arm.axis(axis)))
                        .reduce(Vec3.ZERO.withAxis(axis, blur), Vec3::plus))
            .toList();
    Vec3 facing = guess;
    for (int round = 0; round < ROUNDS; round++) {
      facing =
          new Vec3(
                  facing.dot(spread.get(1).cross(spread.get(2))),
                  facing.dot(spread.get(2).cross(spread.get(0))),
                  facing.dot(spread.get(0).cross(spread.get(1))))
              .unit();
    }
    return facing;
  }
}
