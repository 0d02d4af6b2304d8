package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The three axes in the view's corner. Clicking an end looks from that side. */
record AxisMarker(Lens lens) {
  private static final double ARM = 28;
  private static final double END = 9;
  private static final List<Vec3> SIDES =
      List.of(
          Vec3.RIGHT, Vec3.UP, Vec3.BACK, Vec3.RIGHT.negated(), Vec3.UP.negated(), Vec3.FORWARD);

  Optional<Vec3> sideAt(Pixel pixel) {
    return farToNear()
        .filter(side -> end(side).distance(pixel) <= END)
        .reduce((behind, front) -> front);
  }

  void paint(GraphicsContext pen) {
    Pixel centre = end(Vec3.ZERO);
    pen.setFill(Color.rgb(12, 16, 22, 0.35));
    pen.fillOval(
        centre.x() - ARM - END - 2,
        centre.y() - ARM - END - 2,
        2 * (ARM + END + 2),
        2 * (ARM + END + 2));
    pen.setFont(Theme.font(11));
    pen.setTextAlign(TextAlignment.CENTER);
    pen.setLineWidth(2);
    farToNear()
        .forEach(
            side -> {
              int index = SIDES.indexOf(side);
              Pixel at = end(side);
              Color colour = Sketch.AXES.get(index % 3);
              pen.setStroke(colour);
              if (index < 3) {
                pen.strokeLine(centre.x(), centre.y(), at.x(), at.y());
              }
              pen.setFill(index < 3 ? colour : colour.deriveColor(0, 1, 0.7, 0.7));
              pen.fillOval(at.x() - END, at.y() - END, 2 * END, 2 * END);
              pen.setFill(Color.BLACK);
              pen.fillText(index < 3 ? "XYZ".substring(index, index + 1) : "", at.x(), at.y());
            });
  }

  private Stream<Vec3> farToNear() {
    return SIDES.stream().sorted(Comparator.comparingDouble(side -> seen(side).z()));
  }

  private Vec3 seen(Vec3 side) {
    return lens.orbit().pose().rotation().inverse().turn(side);
  }

  private Pixel end(Vec3 side) {
    return new Pixel(lens.width() - 50 + seen(side).x() * ARM, 50 - seen(side).y() * ARM);
  }
}
