package dev.deckle.studio.editor.drawing;

import dev.deckle.shared.drawing.Lines;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** A square to draw lines in, with X and Y from -1 to 1. */
final class Pad extends Board {
  private static final double GRID = 0.125;
  private static final double MARGIN = 10;

  /** A stroke is kept to within this of where the pointer went, and a shorter one is a slip. */
  private static final double SLACK = 0.006;

  private static final double SHORTEST = 0.04;

  private final String hint;
  private final Consumer<List<List<Vec3>>> changed;
  private List<List<Vec3>> lines = List.of();
  private List<Vec3> wet = List.of();
  private @Nullable Color ink;

  Pad(Document document, String hint, Consumer<List<List<Vec3>>> changed) {
    super(document);
    this.hint = hint;
    this.changed = changed;
  }

  /** With no ink, the lines are in the theme's accent. */
  void show(List<List<Vec3>> shown, @Nullable Color colour) {
    lines = shown;
    ink = colour;
    repaint();
  }

  void takeBack() {
    if (!lines.isEmpty()) {
      changed.accept(lines.subList(0, lines.size() - 1));
    }
  }

  void clear() {
    changed.accept(List.of());
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    Pixel corner = pixelOf(new Vec3(-1, 1, 0));
    pen.setFill(theme.background());
    pen.fillRect(corner.x(), corner.y(), 2 * half(), 2 * half());
    pen.setLineWidth(1);
    for (int i = -8; i <= 8; i++) {
      pen.setStroke(i % 8 == 0 ? theme.axis() : theme.grid());
      stroke(pen, List.of(new Vec3(i * GRID, -1, 0), new Vec3(i * GRID, 1, 0)));
      stroke(pen, List.of(new Vec3(-1, i * GRID, 0), new Vec3(1, i * GRID, 0)));
    }
    if (lines.isEmpty() && wet.isEmpty()) {
      pen.setFill(theme.muted());
      pen.setFont(Theme.font(13));
      pen.setTextAlign(TextAlignment.CENTER);
      pen.fillText(hint, getWidth() / 2, getHeight() / 2 - 14, 2 * half() - MARGIN);
    }
    pen.setLineWidth(4);
    pen.setLineCap(StrokeLineCap.ROUND);
    pen.setLineJoin(StrokeLineJoin.ROUND);
    pen.setStroke(ink == null ? theme.accent() : ink);
    lines.forEach(line -> stroke(pen, line));
    pen.setStroke(theme.text());
    stroke(pen, wet);
  }

  @Override
  protected Drag press(MouseEvent event) {
    Vec3 start = pointOf(at(event));
    List<Vec3> freehand = new ArrayList<>(List.of(start));
    wet = freehand;
    Drag drawing =
        (at, snap) -> {
          if (!wet.isEmpty()) {
            freehand.add(pointOf(at));
            wet = snap ? List.of(snapped(start), snapped(pointOf(at))) : freehand;
          }
        };
    return drawing.then(this::lift);
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    // The whole pad is always in view.
  }

  /**
   * A letter would choose a tool, and bring the Scene view forward. Delete would remove the whole
   * shape.
   */
  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      wet = List.of();
    } else if (event.getCode() == KeyCode.BACK_SPACE || event.getCode() == KeyCode.DELETE) {
      takeBack();
    } else {
      return Focus.types(event);
    }
    return true;
  }

  private void lift() {
    List<Vec3> drawn = wet;
    wet = List.of();
    if (Lines.length(drawn) >= SHORTEST) {
      changed.accept(Lists.plus(lines, Lines.simplified(drawn, SLACK)));
    }
  }

  private void stroke(GraphicsContext pen, List<Vec3> line) {
    List<Pixel> pixels = line.stream().map(this::pixelOf).toList();
    pen.strokePolyline(
        pixels.stream().mapToDouble(Pixel::x).toArray(),
        pixels.stream().mapToDouble(Pixel::y).toArray(),
        pixels.size());
  }

  private double half() {
    return Math.max(1, Math.min(getWidth(), getHeight()) / 2 - MARGIN);
  }

  private Pixel pixelOf(Vec3 point) {
    return new Pixel(getWidth() / 2 + point.x() * half(), getHeight() / 2 - point.y() * half());
  }

  private Vec3 pointOf(Pixel pixel) {
    return new Vec3(
            Numbers.clamp((pixel.x() - getWidth() / 2) / half(), -1, 1),
            Numbers.clamp((getHeight() / 2 - pixel.y()) / half(), -1, 1),
            0)
        .rounded(3);
  }

  private static Vec3 snapped(Vec3 point) {
    return new Vec3(Numbers.snap(point.x(), GRID), Numbers.snap(point.y(), GRID), 0);
  }
}
