package dev.deckle.studio.tool;

import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A rectangle in a view. */
public record Area(double left, double top, double right, double bottom) {
  public static Area around(List<Pixel> pixels) {
    DoubleSummaryStatistics across = pixels.stream().mapToDouble(Pixel::x).summaryStatistics();
    DoubleSummaryStatistics down = pixels.stream().mapToDouble(Pixel::y).summaryStatistics();
    return new Area(across.getMin(), down.getMin(), across.getMax(), down.getMax());
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public Pixel centre() {
    return new Pixel((left + right) / 2, (top + bottom) / 2);
  }

  public Area grown(double by) {
    return new Area(left - by, top - by, right + by, bottom + by);
  }

  public boolean contains(Pixel pixel) {
    return pixel.x() >= left && pixel.x() <= right && pixel.y() >= top && pixel.y() <= bottom;
  }
}
