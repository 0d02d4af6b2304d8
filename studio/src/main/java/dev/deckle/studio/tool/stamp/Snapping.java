package dev.deckle.studio.tool.stamp;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a stamp's box is lined up: beside a neighbour if it goes by {@code edges}, and otherwise on a
 * grid of so many metres, or with 0, anywhere.
 */
public record Snapping(boolean edges, double grid) {
  public static final Snapping EDGES = new Snapping(true, 0.25);

  /** Boxes that share less than this many metres only touch. */
  static final double TOUCH = 0.002;

  /** The lowest corner for a box that is wanted somewhere, and can move along two axes. */
  Vec3 fit(Bounds wanted, int one, int other, Function<Bounds, List<Bounds>> neighboursIn) {
    Vec3 onGrid =
        wanted
            .min()
            .withAxis(one, onGrid(wanted.min().axis(one)))
            .withAxis(other, onGrid(wanted.min().axis(other)));
    if (!edges) {
      return onGrid;
    }
    Vec3 size = wanted.size();
    List<Bounds> around =
        neighboursIn.apply(wanted.grown(Math.max(size.axis(one), size.axis(other))));
    int fixed = 3 - one - other;
    List<Bounds> near = around.stream().filter(box -> shared(box, wanted, fixed) > TOUCH).toList();
    Stream<Vec3> stacked =
        around.stream()
            .filter(
                box ->
                    Math.abs(shared(box, wanted, fixed)) <= TOUCH
                        && shared(box, wanted, one) > 0
                        && shared(box, wanted, other) > 0)
            .sorted(Comparator.comparingDouble(box -> box.distance(wanted.centre())))
            .map(
                box ->
                    wanted
                        .min()
                        .withAxis(one, flush(box, wanted, one))
                        .withAxis(other, flush(box, wanted, other)));
    Stream<Vec3> abutting =
        near.stream()
            .flatMap(
                box ->
                    Stream.concat(beside(box, wanted, one, other), beside(box, wanted, other, one)))
            .sorted(Comparator.comparingDouble(wanted.min()::distance));
    return Stream.concat(abutting, stacked)
        .filter(
            corner ->
                near.stream().noneMatch(box -> overlap(box, new Bounds(corner, corner.plus(size)))))
        .findFirst()
        .orElse(onGrid);
  }

  /** From one box of a row to the next. */
  double step(double size) {
    return Math.max(
        0.05, edges || grid == 0 ? size : Math.max(1, Math.ceil((size - TOUCH) / grid)) * grid);
  }

  static boolean overlap(Bounds one, Bounds other) {
    return IntStream.range(0, 3).allMatch(axis -> shared(one, other, axis) > TOUCH);
  }

  private static double shared(Bounds one, Bounds other, int axis) {
    return Math.min(one.max().axis(axis), other.max().axis(axis))
        - Math.max(one.min().axis(axis), other.min().axis(axis));
  }

  /**
   * Against either of a neighbour's sides that is near, and flush with an end of that side if one
   * is.
   */
  private Stream<Vec3> beside(Bounds neighbour, Bounds wanted, int across, int along) {
    if (shared(neighbour, wanted, along)
        < Math.min(wanted.size().axis(along), neighbour.size().axis(along)) / 2 - TOUCH) {
      return Stream.empty();
    }
    double slid = flush(neighbour, wanted, along);
    double width = wanted.size().axis(across);
    return Stream.of(neighbour.max().axis(across), neighbour.min().axis(across) - width)
        .filter(
            side ->
                side - wanted.min().axis(across)
                        <= reach(side > neighbour.min().axis(across), width)
                    && wanted.min().axis(across) - side
                        <= reach(side < neighbour.min().axis(across), width))
        .map(side -> wanted.min().withAxis(across, side).withAxis(along, slid));
  }

  /** Level with an end of a neighbour if one is near, or else on the grid. */
  private double flush(Bounds neighbour, Bounds wanted, int axis) {
    double length = wanted.size().axis(axis);
    double from = wanted.min().axis(axis);
    return Stream.of(neighbour.max().axis(axis) - length, neighbour.min().axis(axis))
        .filter(
            end ->
                Math.abs(end - from) <= Math.min(length, neighbour.size().axis(axis)) / 2 + TOUCH)
        .min(Comparator.comparingDouble(end -> Math.abs(end - from)))
        .orElse(onGrid(from));
  }

  /** A box is pushed out of a neighbour from further than it is pulled towards one. */
  private static double reach(boolean pushed, double width) {
    return pushed ? width : width / 2;
  }

  private double onGrid(double value) {
    return grid == 0 ? value : Numbers.snap(value, grid);
  }
}
