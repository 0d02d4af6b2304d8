package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.Ikon;

/** Draws lines and markers at places in the world, over the 3D picture. */
public record Sketch(GraphicsContext pen, Lens lens, Pixel pointer) {
  /** How near the pointer must be to a marker to hit it, in pixels. */
  public static final double MARKER_RADIUS = 11;

  public static final Color SELECTED = Color.web("#ffb23e");

  public static final List<Color> AXES =
      List.of(Color.web("#f2545b"), Color.web("#6cd04a"), Color.web("#3f8cff"));

  /** Ikonli has loaded it by the time that anything is drawn. */
  public static final String ICON_FONT = "Material Design Icons";

  private static final Color RIM = Color.rgb(12, 16, 22, 0.6);

  public void line(Vec3 from, Vec3 to, Color colour, double width) {
    List<Pixel> ends = lens.project(from, to);
    if (!ends.isEmpty()) {
      pen.setStroke(colour);
      pen.setLineWidth(width);
      pen.strokeLine(ends.get(0).x(), ends.get(0).y(), ends.get(1).x(), ends.get(1).y());
    }
  }

  public void box(Bounds local, Affine toWorld, Color colour) {
    List<Vec3> corners = local.corners().stream().map(toWorld::point).toList();
    for (int corner = 0; corner < 8; corner++) {
      for (int bit = 1; bit < 8; bit *= 2) {
        if ((corner & bit) == 0) {
          line(corners.get(corner), corners.get(corner | bit), colour, 1.5);
        }
      }
    }
  }

  /** A line with a dark rim and a head, which shows over any scene. */
  public void arrow(Vec3 from, Vec3 to, Color colour) {
    line(from, to, RIM, 5);
    line(from, to, colour, 3);
    List<Pixel> ends = lens.project(from, to);
    if (!ends.isEmpty()) {
      pen.save();
      pen.translate(ends.get(1).x(), ends.get(1).y());
      pen.rotate(
          Math.toDegrees(
              Math.atan2(ends.get(1).y() - ends.get(0).y(), ends.get(1).x() - ends.get(0).x())));
      double[] xs = {10, -6, -6};
      double[] ys = {0, 7, -7};
      pen.setFill(colour);
      pen.fillPolygon(xs, ys, 3);
      pen.setStroke(RIM);
      pen.setLineWidth(1);
      pen.strokePolygon(xs, ys, 3);
      pen.restore();
    }
  }

  public void path(List<Vec3> points, Color colour) {
    IntStream.range(1, points.size())
        .forEach(i -> line(points.get(i - 1), points.get(i), RIM, 4.5));
    IntStream.range(1, points.size())
        .forEach(i -> line(points.get(i - 1), points.get(i), colour, 2.5));
  }

  /** One stroke through many points, in dashes of some pixels, or with 0, unbroken. */
  public void trail(List<Vec3> points, Color colour, double width, double dash) {
    pen.save();
    pen.beginPath();
    Pixel last = null;
    for (int i = 1; i < points.size(); i++) {
      List<Pixel> ends = lens.project(points.get(i - 1), points.get(i));
      if (!ends.isEmpty()) {
        if (last == null || last.distance(ends.get(0)) > 0.5) {
          pen.moveTo(ends.get(0).x(), ends.get(0).y());
        }
        last = ends.get(1);
        pen.lineTo(last.x(), last.y());
      }
    }
    if (dash > 0) {
      pen.setLineDashes(dash);
    }
    pen.setLineCap(StrokeLineCap.BUTT);
    pen.setLineJoin(StrokeLineJoin.ROUND);
    pen.setStroke(RIM);
    pen.setLineWidth(width + 2);
    pen.stroke();
    pen.setStroke(colour);
    pen.setLineWidth(width);
    pen.stroke();
    pen.restore();
  }

  /** A closed line, in dashes as for {@link #trail}. */
  public void loop(List<Vec3> corners, Color colour, double width, double dash) {
    trail(Lists.plus(corners, corners.get(0)), colour, width, dash);
  }

  /** A circle that faces along Z. */
  public void circle(Vec3 centre, double radius, Color colour) {
    loop(
        IntStream.range(0, 48)
            .mapToObj(
                i -> centre.plus(Quat.around(Vec3.BACK, 7.5 * i).turn(Vec3.RIGHT.times(radius))))
            .toList(),
        colour,
        2,
        0);
  }

  /** Fills a region with stripes, which show without their colour. */
  public void hatch(List<Vec3> corners, Color colour) {
    List<Pixel> pixels = corners.stream().flatMap(corner -> lens.project(corner).stream()).toList();
    Color clear = colour.deriveColor(0, 1, 0.4, 0.15);
    pen.setFill(
        new LinearGradient(
            0,
            0,
            5,
            5,
            false,
            CycleMethod.REPEAT,
            new Stop(0, colour),
            new Stop(0.25, colour),
            new Stop(0.35, clear),
            new Stop(1, clear)));
    pen.fillPolygon(
        pixels.stream().mapToDouble(Pixel::x).toArray(),
        pixels.stream().mapToDouble(Pixel::y).toArray(),
        pixels.size());
  }

  public void patch(List<Vec3> corners, Color colour) {
    List<Pixel> pixels = corners.stream().flatMap(corner -> lens.project(corner).stream()).toList();
    double[] xs = pixels.stream().mapToDouble(Pixel::x).toArray();
    double[] ys = pixels.stream().mapToDouble(Pixel::y).toArray();
    pen.setFill(colour.deriveColor(0, 1, 1, 0.65));
    pen.fillPolygon(xs, ys, xs.length);
    pen.setStroke(RIM);
    pen.setLineWidth(1);
    pen.strokePolygon(xs, ys, xs.length);
  }

  public void knob(Vec3 point, Color colour) {
    lens.project(point)
        .ifPresent(
            at -> {
              pen.setFill(RIM);
              pen.fillRect(at.x() - 6, at.y() - 6, 12, 12);
              pen.setFill(colour);
              pen.fillRect(at.x() - 5, at.y() - 5, 10, 10);
            });
  }

  public void rectangle(Pixel corner, Pixel opposite) {
    pen.beginPath();
    pen.rect(corner.x(), corner.y(), opposite.x() - corner.x(), opposite.y() - corner.y());
    pen.setFill(Color.rgb(88, 166, 255, 0.25));
    pen.fill();
    pen.setStroke(Color.WHITE);
    pen.setLineWidth(1);
    pen.stroke();
  }

  /** A few words beside the pointer. */
  public void note(String words) {
    pen.setFill(RIM.deriveColor(0, 1, 1, 1.4));
    pen.fillRoundRect(pointer.x() + 14, pointer.y() + 12, 68, 22, 6, 6);
    pen.setFill(Color.WHITE);
    pen.setFont(Theme.font(12));
    pen.setTextAlign(TextAlignment.CENTER);
    pen.fillText(words, pointer.x() + 48, pointer.y() + 23);
  }

  /** A few words beside a point. */
  void caption(Vec3 point, String words) {
    lens.project(point)
        .ifPresent(
            at -> {
              Text measured = new Text(words);
              measured.setFont(Theme.font(12));
              double width = measured.getLayoutBounds().getWidth() + 12;
              pen.setFill(RIM);
              pen.fillRoundRect(at.x() + 9, at.y() - 10, width, 20, 6, 6);
              pen.setFill(Color.WHITE);
              pen.setFont(measured.getFont());
              pen.setTextAlign(TextAlignment.CENTER);
              pen.fillText(words, at.x() + 9 + width / 2, at.y());
            });
  }

  void handles(List<Handle> handles, Optional<Handle> lit) {
    for (Handle handle : handles) {
      boolean isLit =
          lit.filter(each -> each.kind() == handle.kind() && each.axis() == handle.axis())
              .isPresent();
      Color colour =
          isLit
              ? Color.YELLOW
              : handle.kind() == Handle.Kind.RESIZE ? Color.WHITE : AXES.get(handle.axis());
      List<Vec3> line = handle.line();
      switch (handle.kind()) {
        case ARROW -> arrow(line.get(0), line.get(1), colour);
        case PLANE -> patch(line, colour);
        case RING -> path(line, colour);
        case STRETCH, RESIZE -> {
          path(line, colour);
          knob(line.get(line.size() - 1), colour);
        }
      }
    }
  }

  public void dot(Vec3 point, Color colour) {
    lens.project(point)
        .ifPresent(
            at -> {
              pen.setFill(RIM);
              pen.fillOval(at.x() - 5, at.y() - 5, 10, 10);
              pen.setFill(colour);
              pen.fillOval(at.x() - 4, at.y() - 4, 8, 8);
            });
  }

  public void marker(Vec3 point, Ikon icon, Color colour) {
    marker(point, Character.toString(icon.getCode()), Font.font(ICON_FONT, 15), colour);
  }

  public void marker(Vec3 point, int number, Color colour) {
    marker(point, Integer.toString(number), Theme.font(12), colour);
  }

  private void marker(Vec3 point, String text, Font font, Color colour) {
    lens.project(point)
        .ifPresent(
            at -> {
              pen.setFill(colour);
              pen.fillOval(
                  at.x() - MARKER_RADIUS,
                  at.y() - MARKER_RADIUS,
                  2 * MARKER_RADIUS,
                  2 * MARKER_RADIUS);
              pen.setStroke(Color.WHITE);
              pen.setLineWidth(1.5);
              pen.strokeOval(
                  at.x() - MARKER_RADIUS,
                  at.y() - MARKER_RADIUS,
                  2 * MARKER_RADIUS,
                  2 * MARKER_RADIUS);
              pen.setFont(font);
              pen.setFill(colour.grayscale().getRed() > 0.6 ? Color.BLACK : Color.WHITE);
              pen.setTextAlign(TextAlignment.CENTER);
              pen.fillText(text, at.x(), at.y());
            });
  }
}
