package dev.deckle.studio.editor.screen;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.screen.Axis;
import dev.deckle.studio.tool.screen.Snaps;
import dev.deckle.studio.tool.screen.WidgetMap;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;

/** Draws outlines, handles, anchors and guides over the picture of a screen. */
record BoardMarks(GraphicsContext pen, Easel easel, WidgetMap map) {
  static final Color FAULT = Color.web("#f2545b");
  static final Color HOVERED = Color.web("#7cc0ff");
  static final Color TAKING = Color.web("#56d98a");

  private static final Color GUIDE = Color.web("#ff6bd6");
  private static final Color FAINT = Color.web("#ffffff", 0.35);
  private static final Color INK = Color.web("#14181f");

  /**
   * Shows what would otherwise not be seen: panels with no background, pictures with no texture,
   * what is off the screen, and words that do not fit.
   *
   * @param wanted which of those panels, besides the empty ones
   */
  void hints(Predicate<Widget> wanted) {
    for (Placed placed : inSight().toList()) {
      Widget widget = placed.widget();
      boolean blank = widget.kind() instanceof PictureWidget picture && picture.texture() == null;
      if (placed.shown().opacity() > 0
          && (blank
              || (placed.scroller().isEmpty() && !placed.box().fitsIn(map.layout().whole()))
              || (widget.isContainer()
                  && widget.solidity() == 0
                  && widget.edge() == 0
                  && (widget.children().isEmpty() || wanted.test(widget))))) {
        pen.setLineDashes(3, 3);
        outline(placed, FAINT, 1);
        pen.setLineDashes();
        if (blank) {
          line(easel.onBoard(placed, 0, 0), easel.onBoard(placed, 1, 1));
          line(easel.onBoard(placed, 1, 0), easel.onBoard(placed, 0, 1));
        }
      }
    }
    map.layout().overflowing().forEach(placed -> outline(placed, FAULT, 1.5));
  }

  /** Every repeat of a widget. */
  void outline(Id widget, Color colour, double width) {
    inSight()
        .filter(placed -> placed.widget().id().equals(widget))
        .forEach(placed -> outline(placed, colour, width));
  }

  /** With a dark rim, which shows on a light widget. */
  void chosen(Id widget) {
    outline(widget, INK.deriveColor(0, 1, 1, 0.45), 3);
    outline(widget, Sketch.SELECTED, 1.5);
  }

  void name(Id widget, String words, Color colour) {
    map.placeOf(widget)
        .ifPresent(
            placed -> {
              Pixel corner = easel.onBoard(placed, 0, 0);
              tag(words, new Pixel(corner.x(), Math.max(8, corner.y() - 11)), 0, colour);
            });
  }

  void handles(Placed placed) {
    pen.setLineWidth(1);
    for (Pin pin : easel.handles(placed).toList()) {
      Pixel at = easel.handle(placed, pin);
      pen.setFill(Color.WHITE);
      pen.setStroke(INK);
      pen.fillRect(Math.rint(at.x()) - 3, Math.rint(at.y()) - 3, 6, 6);
      pen.strokeRect(Math.rint(at.x()) - 3.5, Math.rint(at.y()) - 3.5, 7, 7);
    }
  }

  /** Its anchor, and the way from there to the same point of the widget. */
  void anchor(Placed placed) {
    Framing framing = placed.widget().framing();
    if (Axis.ACROSS.fills(framing) && Axis.DOWN.fills(framing)) {
      return;
    }
    double across = Axis.ACROSS.fills(framing) ? 0.5 : framing.anchor().across();
    double down = Axis.DOWN.fills(framing) ? 0.5 : framing.anchor().down();
    Pixel pin =
        easel.onBoard(
            new Pixel(Axis.ACROSS.at(placed.room(), across), Axis.DOWN.at(placed.room(), down)));
    Pixel own = easel.onBoard(placed, across, down);
    pen.setStroke(TAKING);
    pen.setLineWidth(1);
    pen.setLineDashes(2, 3);
    line(pin, own);
    pen.setLineDashes();
    pen.setLineWidth(1.5);
    pen.strokeOval(pin.x() - 4.5, pin.y() - 4.5, 9, 9);
    pen.setFill(TAKING);
    pen.fillOval(pin.x() - 1.5, pin.y() - 1.5, 3, 3);
  }

  /** The numbers that a drag is changing. */
  void measure(Placed placed, boolean size) {
    Framing framing = placed.widget().framing();
    Pixel foot = easel.onBoard(placed, 0.5, 1);
    tag(
        size
            ? Math.round(placed.box().width()) + " × " + Math.round(placed.box().height())
            : Words.label(framing.anchor())
                + "  "
                + Numbers.brief(framing.x())
                + ", "
                + Numbers.brief(framing.y()),
        new Pixel(foot.x(), foot.y() + 16),
        0.5,
        Sketch.SELECTED);
  }

  void guides(List<Snaps.Guide> guides) {
    pen.setStroke(GUIDE);
    pen.setLineWidth(1);
    guides.forEach(guide -> line(easel.onBoard(guide.from()), easel.onBoard(guide.to())));
  }

  void band(Area band) {
    pen.setFill(HOVERED.deriveColor(0, 1, 1, 0.2));
    pen.fillRect(band.left(), band.top(), band.width(), band.height());
    pen.setStroke(HOVERED);
    pen.setLineWidth(1);
    pen.strokeRect(sharp(band.left()), sharp(band.top()), band.width(), band.height());
  }

  private void outline(Placed placed, Color colour, double width) {
    List<Pixel> corners =
        List.of(
            easel.onBoard(placed, 0, 0),
            easel.onBoard(placed, 1, 0),
            easel.onBoard(placed, 1, 1),
            easel.onBoard(placed, 0, 1));
    pen.setStroke(colour);
    pen.setLineWidth(width);
    pen.strokePolygon(
        corners.stream().mapToDouble(at -> sharp(at.x())).toArray(),
        corners.stream().mapToDouble(at -> sharp(at.y())).toArray(),
        4);
  }

  /** Without what a list has scrolled away. */
  private Stream<Placed> inSight() {
    return map.layout().placed().stream()
        .filter(
            placed ->
                placed.scroller().isEmpty()
                    || !placed.drawn(placed.box()).within(placed.clip()).isEmpty());
  }

  private void line(Pixel from, Pixel to) {
    pen.strokeLine(sharp(from.x()), sharp(from.y()), sharp(to.x()), sharp(to.y()));
  }

  /** {@code lean} is the share of it that lies left of its place. It is kept on the board. */
  private void tag(String words, Pixel at, double lean, Color colour) {
    Text measured = new Text(words);
    measured.setFont(pen.getFont());
    double width = measured.getLayoutBounds().getWidth() + 10;
    double left = Numbers.clamp(at.x() - lean * width, 0, pen.getCanvas().getWidth() - width);
    double middle = Math.min(at.y(), pen.getCanvas().getHeight() - 8);
    pen.setFill(colour);
    pen.fillRoundRect(left, middle - 8, width, 16, 4, 4);
    pen.setFill(INK);
    pen.fillText(words, left + 5, middle);
  }

  private static double sharp(double place) {
    return Math.floor(place) + 0.5;
  }
}
