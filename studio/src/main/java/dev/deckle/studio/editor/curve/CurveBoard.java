package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Sketch;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** Draws a curve against seconds and metres, and drags its keys. */
public final class CurveBoard extends Board {
  private static final double LEFT = 58;
  private static final double BOTTOM = 28;
  private static final double KEY_RADIUS = 6;
  private static final double TICK_SPACING = 56;

  private final Document document;
  private final IntegerProperty chosen = new SimpleIntegerProperty(-1);
  private Ruler time = new Ruler(LEFT, 500);
  private Ruler height = new Ruler(300, -100);

  /** The curve and the size that the view was last fitted to. */
  private List<Object> framed = List.of();

  CurveBoard(Document document) {
    super(document);
    this.document = document;
    setId("curve");
    setOnScroll(
        event -> {
          time = time.zoomed(zoomOf(event), event.getX());
          height = height.zoomed(zoomOf(event), event.getY());
          repaint();
        });
    chosen.addListener((property, old, now) -> repaint());
    document.watch(this::repaint);
  }

  public Pixel pixelOf(Key key) {
    return new Pixel(time.pixel(key.time()), height.pixel(key.value()));
  }

  /** The index of the highlighted key; it may be out of range. */
  IntegerProperty chosen() {
    return chosen;
  }

  void frame() {
    framed = List.of();
    repaint();
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(theme.background());
    pen.fillRect(0, 0, getWidth(), getHeight());
    document
        .shown(Curve.class)
        .ifPresent(
            curve -> {
              fit(curve);
              paintGrid(pen, theme);
              pen.beginPath();
              pen.rect(LEFT, 0, getWidth() - LEFT, getHeight() - BOTTOM);
              pen.clip();
              pen.setStroke(theme.accent());
              pen.setLineWidth(2.5);
              trace(pen, curve, time.pixel(0), time.pixel(curve.duration()));
              if (!isOnlyAJump(curve)) {
                pen.setLineWidth(1);
                pen.setLineDashes(5, 5);
                trace(pen, curve, time.pixel(curve.duration()), getWidth());
              }
              for (int i = 0; i < curve.keys().size(); i++) {
                Pixel at = pixelOf(curve.keys().get(i));
                double radius = i == chosen.get() ? KEY_RADIUS + 2 : KEY_RADIUS;
                pen.setFill(i == chosen.get() ? Sketch.SELECTED : theme.text());
                pen.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
              }
            });
  }

  @Override
  protected Drag press(MouseEvent event) {
    Optional<Curve> shown = document.shown(Curve.class);
    if (shown.isEmpty()) {
      return Drag.NONE;
    }
    Curve curve = shown.get();
    Pixel pixel = at(event);
    document.select(curve.id());
    int index = keyAt(curve, pixel);
    chosen.set(index);
    if (index < 0) {
      if (event.getClickCount() == 2) {
        Curve added = CurveEdits.add(curve, time.value(pixel.x()), height.value(pixel.y()));
        document.edit("Add key", project -> project.with(added));
        chosen.set(keyAt(added, pixel));
      }
      return Drag.NONE;
    }
    Pixel start = pixelOf(curve.keys().get(index));
    return Drag.editing(
        document,
        "Move key",
        (at, snap) ->
            Optional.of(
                project ->
                    project.with(
                        CurveEdits.move(
                            curve,
                            index,
                            valueAt(time, start.x() + at.x() - pixel.x(), snap),
                            valueAt(height, start.y() + at.y() - pixel.y(), snap)))));
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    time = time.panned(right);
    height = height.panned(down);
  }

  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.F) {
      frame();
      return true;
    }
    boolean deletes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
    if (deletes) {
      document
          .shown(Curve.class)
          .filter(curve -> chosen.get() >= 0 && chosen.get() < curve.keys().size())
          .ifPresent(
              curve ->
                  document.edit(
                      "Remove key",
                      project -> project.with(CurveEdits.remove(curve, chosen.get()))));
      chosen.set(-1);
    }
    return deletes;
  }

  /** A jump ends at its last key, so what lies past it would mislead. */
  private boolean isOnlyAJump(Curve curve) {
    return CurveRole.of(curve, document.project()) == CurveRole.JUMP;
  }

  private static double valueAt(Ruler ruler, double pixel, boolean snap) {
    return Numbers.snap(ruler.value(pixel), ruler.step(snap ? TICK_SPACING : 1));
  }

  private int keyAt(Curve curve, Pixel pixel) {
    return IntStream.range(0, curve.keys().size())
        .filter(i -> pixelOf(curve.keys().get(i)).distance(pixel) <= 2 * KEY_RADIUS)
        .findFirst()
        .orElse(-1);
  }

  private void fit(Curve curve) {
    List<Object> wanted = List.of(curve.id(), getWidth(), getHeight());
    if (wanted.equals(framed)) {
      return;
    }
    framed = wanted;
    DoubleSummaryStatistics values =
        DoubleStream.concat(DoubleStream.of(0), curve.keys().stream().mapToDouble(Key::value))
            .summaryStatistics();
    double span = Math.max(values.getMax() - values.getMin(), 0.1);
    double seconds = Math.max(curve.duration(), 0.1);
    // Room is left on the side that a curve is most often dragged towards.
    time = Ruler.spanning(-0.05 * seconds, 1.45 * seconds, LEFT, getWidth());
    height =
        Ruler.spanning(
            values.getMin() - span * (values.getMin() < 0 ? 0.45 : 0.12),
            values.getMax() + span * (values.getMax() > 0 ? 0.7 : 0.12),
            getHeight() - BOTTOM,
            0);
  }

  private void paintGrid(GraphicsContext pen, Theme theme) {
    double floor = getHeight() - BOTTOM;
    pen.setFill(theme.muted());
    pen.setTextAlign(TextAlignment.CENTER);
    for (double seconds : time.ticks(LEFT, getWidth() - 20, TICK_SPACING)) {
      double x = Math.floor(time.pixel(seconds)) + 0.5;
      pen.setStroke(seconds == 0 ? theme.axis() : theme.grid());
      pen.strokeLine(x, 0, x, floor);
      pen.fillText(Numbers.brief(seconds) + " s", x, floor + BOTTOM / 2);
    }
    pen.setTextAlign(TextAlignment.RIGHT);
    for (double metres : height.ticks(8, floor, TICK_SPACING / 2)) {
      double y = Math.floor(height.pixel(metres)) + 0.5;
      pen.setStroke(metres == 0 ? theme.axis() : theme.grid());
      pen.strokeLine(LEFT, y, getWidth(), y);
      pen.fillText(Numbers.brief(metres) + " m", LEFT - 8, y);
    }
  }

  private void trace(GraphicsContext pen, Curve curve, double from, double to) {
    pen.beginPath();
    for (double x = Math.max(from, LEFT); x <= Math.min(to, getWidth()); x++) {
      pen.lineTo(x, height.pixel(curve.valueAt(time.value(x))));
    }
    pen.stroke();
  }
}
