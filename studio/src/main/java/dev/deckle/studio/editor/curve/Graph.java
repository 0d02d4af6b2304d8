package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.math.Numbers;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Plot;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Theme;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws the grid, the axes and the lines of a graph. */
record Graph(GraphicsContext pen, Theme theme, Plot plot) {
  private static final double LEFT = 50;
  private static final double BOTTOM = 22;
  private static final double FAR = 20_000;

  /** What the axes leave of a canvas. */
  static Area areaIn(Region canvas) {
    return new Area(
        LEFT, 0, Math.max(canvas.getWidth(), LEFT + 10), Math.max(canvas.getHeight() - BOTTOM, 10));
  }

  /** Going up is blue, and coming down is violet. */
  static Color colour(CurveRole role, Theme theme) {
    return role == CurveRole.FALL || role == CurveRole.CROUCH || role == CurveRole.OPACITY_OVER_LIFE
        ? Color.web(theme == Theme.DARK ? "#c49bff" : "#8250df")
        : theme.accent();
  }

  static Color faded(Color colour, double opacity) {
    return colour.deriveColor(0, 1, 1, opacity);
  }

  /** Whatever is drawn afterwards is kept inside the axes. */
  void grid(String unit) {
    grid(unit, seconds -> Numbers.brief(seconds) + " s");
  }

  void grid(String unit, DoubleFunction<String> timeInWords) {
    Area area = plot.area();
    pen.setFill(theme.background());
    pen.fillRect(0, 0, area.right(), area.bottom() + BOTTOM);
    lines(Plot.fine(plot.timeStep()), Plot.fine(plot.valueStep()), faded(theme.grid(), 0.35));
    lines(plot.timeStep(), plot.valueStep(), theme.grid());
    pen.setFill(faded(theme.grid(), 0.4));
    pen.fillRect(
        area.left(),
        0,
        Numbers.clamp(plot.time().zero() - area.left(), 0, area.width()),
        area.bottom());
    pen.setFill(theme.muted());
    pen.setTextAlign(TextAlignment.CENTER);
    multiples(plot.time(), area.left(), area.right() - 16, plot.timeStep())
        .filter(seconds -> seconds >= 0)
        .forEach(
            seconds ->
                pen.fillText(
                    timeInWords.apply(seconds),
                    plot.time().pixel(seconds),
                    area.bottom() + BOTTOM / 2));
    pen.setTextAlign(TextAlignment.RIGHT);
    multiples(plot.value(), 7, area.bottom() - 3, plot.valueStep())
        .forEach(
            amount ->
                pen.fillText(
                    (Numbers.brief(amount, 5) + " " + unit).strip(),
                    LEFT - 6,
                    plot.value().pixel(amount),
                    LEFT - 8));
    pen.beginPath();
    pen.rect(area.left(), area.top(), area.width(), area.height());
    pen.clip();
    pen.setStroke(theme.axis());
    upright(0);
    level(0);
  }

  void trace(
      DoubleUnaryOperator values,
      double from,
      double to,
      Color colour,
      double width,
      double... dashes) {
    path(values, from, to);
    pen.setStroke(colour);
    pen.setLineWidth(width);
    pen.setLineJoin(StrokeLineJoin.ROUND);
    pen.setLineCap(StrokeLineCap.BUTT);
    pen.setLineDashes(dashes);
    pen.stroke();
    pen.setLineDashes();
    pen.setLineWidth(1);
  }

  /** Tints what lies between a line and zero. */
  void shade(DoubleUnaryOperator values, double from, double to, Color colour) {
    path(values, from, to);
    pen.lineTo(inView(to), y(0));
    pen.lineTo(inView(from), y(0));
    pen.setFill(faded(colour, 0.1));
    pen.fill();
  }

  /** A dashed line at a time, with a word at its top. */
  void moment(double seconds, String words) {
    pen.setStroke(theme.muted());
    pen.setLineDashes(2, 4);
    upright(seconds);
    pen.setLineDashes();
    label(words, new Pixel(plot.time().pixel(seconds) + 5, 10), TextAlignment.LEFT, theme.muted());
  }

  /** Tints what is under the sea, across the width of the land. */
  void flood(double seaLevel) {
    Color water = Color.web("#2fb4d6");
    shade(share -> seaLevel, 0, 1, water);
    trace(share -> seaLevel, 0, 1, water, 1.5, 5, 3);
    label(
        "sea level",
        new Pixel(plot.time().pixel(0.5), y(seaLevel) + 9),
        TextAlignment.CENTER,
        water);
  }

  void label(String words, Pixel at, TextAlignment alignment, Color colour) {
    pen.setTextAlign(alignment);
    pen.setFill(colour);
    pen.fillText(words, at.x(), at.y());
  }

  /** A few words on a plate above a place, kept in view. */
  void tag(String words, Pixel at) {
    Text measured = new Text(words);
    measured.setFont(pen.getFont());
    double width = measured.getLayoutBounds().getWidth() + 14;
    Area area = plot.area();
    double x = Numbers.clamp(at.x() - width / 2, area.left() + 2, area.right() - width - 2);
    double y = Numbers.clamp(at.y() < 38 ? at.y() + 16 : at.y() - 36, 2, area.bottom() - 22);
    pen.setFill(theme.text());
    pen.fillRoundRect(x, y, width, 20, 6, 6);
    label(words, new Pixel(x + width / 2, y + 10), TextAlignment.CENTER, theme.background());
  }

  private void path(DoubleUnaryOperator values, double from, double to) {
    pen.beginPath();
    double start = inView(from);
    double width = inView(to) - start;
    int steps = (int) Math.ceil(2 * width);
    for (int i = 0; i <= steps && steps > 0; i++) {
      double x = start + width * i / steps;
      pen.lineTo(x, y(values.applyAsDouble(Numbers.clamp(plot.time().value(x), from, to))));
    }
  }

  private double inView(double seconds) {
    return Numbers.clamp(plot.time().pixel(seconds), plot.area().left(), plot.area().right());
  }

  /** Dashing a line that runs far out of view would take long. */
  private double y(double amount) {
    return Numbers.clamp(plot.value().pixel(amount), -FAR, FAR);
  }

  private void lines(double timeStep, double valueStep, Color colour) {
    pen.setStroke(colour);
    multiples(plot.time(), plot.area().left(), plot.area().right(), timeStep)
        .forEach(this::upright);
    multiples(plot.value(), plot.area().top(), plot.area().bottom(), valueStep)
        .forEach(this::level);
  }

  private void upright(double seconds) {
    double x = Math.floor(plot.time().pixel(seconds)) + 0.5;
    pen.strokeLine(x, plot.area().top(), x, plot.area().bottom());
  }

  private void level(double amount) {
    double y = Math.floor(y(amount)) + 0.5;
    pen.strokeLine(plot.area().left(), y, plot.area().right(), y);
  }

  private static DoubleStream multiples(Ruler ruler, double from, double to, double step) {
    double low = Math.min(ruler.value(from), ruler.value(to));
    double high = Math.max(ruler.value(from), ruler.value(to));
    return LongStream.rangeClosed((long) Math.ceil(low / step), (long) Math.floor(high / step))
        .limit(1000)
        .mapToDouble(i -> i * step);
  }
}
