package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.Ikon;

/**
 * Words on places in the world. One that would cover another steps aside, on a line to its place.
 */
public final class Captions {
  private static final double HEIGHT = 20;
  private static final double LETTER = 7;
  private static final int STEPS = 15;

  private final Sketch sketch;
  private final List<Rectangle2D> taken = new ArrayList<>();

  public Captions(Sketch sketch) {
    this.sketch = sketch;
  }

  /**
   * Whether the view's right edge or its top would cut off the caption of a place that is in view.
   */
  private boolean overhangs(Rectangle2D box, Pixel at) {
    return (box.getMaxX() > sketch.lens().width() && at.x() < sketch.lens().width())
        || (box.getMinY() < 0 && at.y() > -4 * HEIGHT);
  }

  /** Keeps later captions off a marker. */
  public void avoid(Vec3 marker) {
    double reach = Sketch.MARKER_RADIUS;
    sketch
        .lens()
        .project(marker)
        .ifPresent(
            at -> taken.add(new Rectangle2D(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach)));
  }

  /** Keeps later captions off the straight ones of some handles. A ring is too large to hide. */
  public void avoid(List<Handle> handles) {
    handles.stream()
        .map(Handle::line)
        .filter(line -> line.size() == 2)
        .forEach(
            line ->
                IntStream.rangeClosed(0, 4)
                    .forEach(i -> avoid(line.get(0).towards(line.get(1), i / 4.0))));
  }

  /** It is left out where there is no room near its place. */
  public void add(Vec3 point, Ikon icon, String words, Color colour) {
    double width = HEIGHT + 8 + LETTER * words.length();
    sketch
        .lens()
        .project(point)
        .ifPresent(
            at ->
                IntStream.range(0, 2 * STEPS)
                    .mapToObj(
                        i ->
                            new Rectangle2D(
                                i % 2 == 0 ? at.x() + 16 : at.x() - 16 - width,
                                at.y()
                                    - HEIGHT / 2
                                    + (i / 2 % 2 == 0 ? 1 : -1)
                                        * Math.floorDiv(i + 2, 4)
                                        * (HEIGHT + 2),
                                width,
                                HEIGHT))
                    .filter(box -> !overhangs(box, at) && taken.stream().noneMatch(box::intersects))
                    .findFirst()
                    .ifPresent(box -> draw(at, box, icon, words, colour)));
  }

  private void draw(Pixel at, Rectangle2D box, Ikon icon, String words, Color colour) {
    taken.add(box);
    GraphicsContext pen = sketch.pen();
    double middle = box.getMinY() + HEIGHT / 2;
    pen.setStroke(Color.WHITE);
    pen.setLineWidth(1);
    pen.strokeLine(at.x(), at.y(), Numbers.clamp(at.x(), box.getMinX(), box.getMaxX()), middle);
    pen.setFill(colour.deriveColor(0, 1, 0.55, 1));
    pen.fillRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), HEIGHT, 8, 8);
    pen.strokeRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), HEIGHT, 8, 8);
    pen.setFill(Color.WHITE);
    pen.fillOval(at.x() - 2.5, at.y() - 2.5, 5, 5);
    pen.setTextAlign(TextAlignment.CENTER);
    pen.setFont(Font.font(Sketch.ICON_FONT, 14));
    pen.fillText(Character.toString(icon.getCode()), box.getMinX() + 12, middle);
    pen.setFont(Theme.font(12));
    pen.fillText(words, (box.getMinX() + HEIGHT + box.getMaxX() - 4) / 2, middle);
  }
}
