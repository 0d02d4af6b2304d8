package dev.deckle.studio.tool;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The part of a graph of values against time that is in view, and the area that it is drawn in. */
public record Plot(Area area, Ruler time, Ruler value) {
  /** The least pixels between two numbered lines of the grid. */
  private static final double TIME_SPACING = 50;

  private static final double VALUE_SPACING = 30;

  public static Plot showing(Area area, double from, double to, double low, double high) {
    return new Plot(
        area,
        Ruler.spanning(from, to, area.left(), area.right()),
        Ruler.spanning(low, high, area.bottom(), area.top()));
  }

  /** The whole of a curve and its zero, with room to drag it longer and further from there. */
  public static Plot framing(Area area, Curve curve) {
    double low = Math.min(0, curve.values().getMin());
    double high = Math.max(0, curve.values().getMax());
    double span = high > low ? high - low : 1;
    double seconds = curve.duration() > 0 ? curve.duration() : 1;
    return showing(
        area,
        -0.09 * seconds,
        1.3 * seconds,
        low - span * (low < 0 ? 0.3 : 0.12),
        high > low ? high + span * (high > 0 ? 0.55 : 0.16) : span);
  }

  /** A whole life, from zero to above the curve and at least to 1. */
  public static Plot framingLife(Area area, Curve curve) {
    double high = Math.max(1, curve.values().getMax());
    return showing(area, -0.05, 1.08, -0.15 * high, 1.2 * high);
  }

  /** Two or more keys. Level ones keep the present scale of values. */
  public Plot framing(List<Key> keys) {
    DoubleSummaryStatistics times = keys.stream().mapToDouble(Key::time).summaryStatistics();
    DoubleSummaryStatistics values = keys.stream().mapToDouble(Key::value).summaryStatistics();
    double seconds = Math.max(times.getMax() - times.getMin(), 0.01) / 4;
    double margin =
        values.getMax() > values.getMin()
            ? (values.getMax() - values.getMin()) / 4
            : area.height() / -value.scale() / 2;
    return showing(
        area,
        times.getMin() - seconds,
        times.getMax() + seconds,
        values.getMin() - margin,
        values.getMax() + margin);
  }

  /** The same times and values in another area. */
  public Plot in(Area other) {
    return other.equals(area)
        ? this
        : showing(
            other,
            time.value(area.left()),
            time.value(area.right()),
            value.value(area.bottom()),
            value.value(area.top()));
  }

  public Plot panned(double right, double down) {
    return new Plot(area, time.panned(right), value.panned(down));
  }

  public Plot zoomed(double inTime, double inValue, Pixel about) {
    return new Plot(
        area,
        inTime == 1 ? time : time.zoomed(inTime, about.x()),
        inValue == 1 ? value : value.zoomed(inValue, about.y()));
  }

  public Pixel pixel(double seconds, double amount) {
    return new Pixel(time.pixel(seconds), value.pixel(amount));
  }

  public Pixel pixel(Key key) {
    return pixel(key.time(), key.value());
  }

  /** Between the grid's numbered lines. */
  public double timeStep() {
    return time.step(TIME_SPACING);
  }

  public double valueStep() {
    return value.step(VALUE_SPACING);
  }

  /** The time at a pixel: on a line of the grid, or else as round as a pixel allows. */
  public double timeAt(double x, boolean snap) {
    return Numbers.snap(time.value(x), snap ? fine(timeStep()) : time.step(0.5));
  }

  public double valueAt(double y, boolean snap) {
    return Numbers.snap(value.value(y), snap ? fine(valueStep()) : value.step(0.5));
  }

  /** The step of the faint lines between numbered ones, which is what keys snap to. */
  public static double fine(double step) {
    boolean startsWithTwo =
        Math.round(step / Math.pow(10, Math.floor(Math.log10(step) + 1e-9))) == 2;
    return step / (startsWithTwo ? 4 : 5);
  }
}
