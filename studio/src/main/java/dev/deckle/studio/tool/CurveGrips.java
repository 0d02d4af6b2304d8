package dev.deckle.studio.tool;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Handle;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.Side;
import dev.deckle.shared.math.Numbers;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.edit.TangentEdits;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What can be taken hold of in a curve's graph, and what dragging each does. */
public record CurveGrips(Curve curve, Set<Integer> chosen, Plot plot) {
  /** In pixels. */
  private static final double REACH = 10;

  private static final double HANDLE_LENGTH = 42;
  private static final double BOX_MARGIN = 14;

  /** Something to drag. */
  public sealed interface Grip {
    Pixel at();
  }

  /** A key, which takes the other chosen ones along. */
  public record Dot(Pixel at, int key) implements Grip {}

  /** The end of a handle. */
  public record Knob(Pixel at, int key, Side side) implements Grip {}

  /**
   * A side of the box around several keys.
   *
   * @param from the time or the value of the keys at this side
   * @param about that of the keys at the opposite one, which stay
   */
  public record Edge(Pixel at, boolean inTime, double from, double about) implements Grip {}

  public List<Dot> dots() {
    return IntStream.range(0, curve.keys().size())
        .mapToObj(i -> new Dot(plot.pixel(curve.keys().get(i)), i))
        .toList();
  }

  public List<Knob> knobs() {
    return chosen.stream()
        .sorted()
        .flatMap(
            i ->
                Stream.of(Side.values())
                    .filter(side -> curve.hasHandle(i, side))
                    .map(side -> knob(i, side)))
        .toList();
  }

  /** Around the chosen keys, where there are several. */
  public Optional<Area> box() {
    return chosen.size() < 2
        ? Optional.empty()
        : Optional.of(
            Area.around(CurveEdits.keys(curve, chosen).stream().map(plot::pixel).toList())
                .grown(BOX_MARGIN));
  }

  public List<Edge> edges() {
    List<Key> keys = CurveEdits.keys(curve, chosen);
    DoubleSummaryStatistics times = keys.stream().mapToDouble(Key::time).summaryStatistics();
    DoubleSummaryStatistics values = keys.stream().mapToDouble(Key::value).summaryStatistics();
    return box().stream()
        .flatMap(
            box ->
                Stream.of(
                    new Edge(
                        new Pixel(box.left(), box.centre().y()),
                        true,
                        times.getMin(),
                        times.getMax()),
                    new Edge(
                        new Pixel(box.right(), box.centre().y()),
                        true,
                        times.getMax(),
                        times.getMin()),
                    new Edge(
                        new Pixel(box.centre().x(), box.top()),
                        false,
                        values.getMax(),
                        values.getMin()),
                    new Edge(
                        new Pixel(box.centre().x(), box.bottom()),
                        false,
                        values.getMin(),
                        values.getMax())))
        .filter(edge -> edge.from != edge.about)
        .toList();
  }

  /** The nearest one within reach. */
  public Optional<Grip> at(Pixel pointer) {
    return Stream.of(dots(), knobs(), edges())
        .<Grip>flatMap(List::stream)
        .filter(grip -> grip.at().distance(pointer) <= REACH)
        .min(Comparator.comparingDouble(grip -> grip.at().distance(pointer)));
  }

  /** Where a key or a handle of an earlier shape of the curve is now. */
  public Optional<Grip> again(Grip earlier) {
    return Stream.<Grip>concat(
            dots().stream().filter(dot -> earlier instanceof Dot old && old.key == dot.key),
            knobs().stream()
                .filter(
                    knob ->
                        earlier instanceof Knob old
                            && old.key == knob.key
                            && old.side == knob.side))
        .findFirst();
  }

  public Set<Integer> within(Area area) {
    return dots().stream()
        .filter(dot -> area.contains(dot.at))
        .map(Dot::key)
        .collect(Collectors.toSet());
  }

  /** The value for a new key at a pixel: the curve's own where the pixel is on it. */
  public double valueFor(Pixel pointer, boolean snap) {
    double own = curve.valueAt(plot.timeAt(pointer.x(), snap));
    return !curve.keys().isEmpty() && Math.abs(plot.value().pixel(own) - pointer.y()) <= REACH / 2
        ? own
        : plot.valueAt(pointer.y(), snap);
  }

  /**
   * The curve once a grip has been dragged some pixels.
   *
   * @param shift keeps keys to one axis, and breaks a tangent
   */
  public Curve dragged(Grip grip, double right, double down, boolean snap, boolean shift) {
    if (grip instanceof Knob knob) {
      return TangentEdits.setHandle(
          curve, knob.key, knob.side, handleTo(knob, right, down, snap), shift);
    }
    if (grip instanceof Edge edge) {
      double to =
          edge.inTime
              ? plot.timeAt(plot.time().pixel(edge.from) + right, snap)
              : plot.valueAt(plot.value().pixel(edge.from) + down, snap);
      double factor = (to - edge.about) / (edge.from - edge.about);
      return edge.inTime
          ? CurveEdits.scaleTime(curve, chosen, edge.about, factor)
          : CurveEdits.scaleValue(curve, chosen, edge.about, factor);
    }
    Key key = curve.keys().get(((Dot) grip).key);
    boolean sideways = Math.abs(right) > Math.abs(down);
    return CurveEdits.move(
        curve,
        chosen,
        right == 0 || (shift && !sideways)
            ? 0
            : plot.timeAt(grip.at().x() + right, snap) - key.time(),
        down == 0 || (shift && sideways)
            ? 0
            : plot.valueAt(grip.at().y() + down, snap) - key.value());
  }

  /** A handle stays on its own side of its key. */
  private Handle handleTo(Knob knob, double right, double down, boolean snap) {
    Pixel key = plot.pixel(curve.keys().get(knob.key));
    double seconds =
        Math.max(1, (knob.at.x() + right - key.x()) * knob.side.step()) / plot.time().scale();
    double slope =
        (knob.at.y() + down - key.y()) / plot.value().scale() / seconds * knob.side.step();
    double weight = seconds / gap(knob.key, knob.side);
    Ruler slopes = new Ruler(0, HANDLE_LENGTH * plot.value().scale() / plot.time().scale());
    return new Handle(
        Numbers.snap(slope, slopes.step(snap ? 6 : 0.2)),
        Numbers.snap(Math.min(weight, 1), snap ? 0.05 : 0.001));
  }

  /** A weighted handle is as long as its weight, and any other has one length at every zoom. */
  private Knob knob(int index, Side side) {
    Key key = curve.keys().get(index);
    Handle handle = curve.handle(index, side);
    double seconds =
        side.step()
            * (key.weighted() && key.tangent().isByHand()
                ? handle.weight() * gap(index, side)
                : HANDLE_LENGTH
                    / Math.hypot(plot.time().scale(), handle.slope() * plot.value().scale()));
    return new Knob(
        plot.pixel(key.time() + seconds, key.value() + seconds * handle.slope()), index, side);
  }

  private double gap(int index, Side side) {
    return Math.abs(curve.keys().get(index + side.step()).time() - curve.keys().get(index).time());
  }
}
