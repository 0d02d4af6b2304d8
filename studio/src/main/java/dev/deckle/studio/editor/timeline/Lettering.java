package dev.deckle.studio.editor.timeline;

import dev.deckle.studio.ui.Theme;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Text;

/** Fits words into a width. A canvas can only squeeze them. */
final class Lettering {
  private static final Map<Integer, Double> WIDTHS = new HashMap<>();

  private Lettering() {}

  /** Writes as much as fits, and returns where it ends. */
  static double write(GraphicsContext pen, String text, double left, double right, double y) {
    double end = left;
    int fits = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      fits = end + width('…') <= right ? i : fits;
      end += width(text.codePointAt(i));
      if (end > right) {
        if (fits > 0) {
          pen.fillText(text.substring(0, fits).stripTrailing() + "…", left, y);
        }
        return right;
      }
    }
    pen.fillText(text, left, y);
    return end;
  }

  static double width(String text) {
    return text.codePoints().mapToDouble(Lettering::width).sum();
  }

  private static double width(int letter) {
    return WIDTHS.computeIfAbsent(
        letter,
        unknown -> {
          Text ruler = new Text(Character.toString(unknown));
          ruler.setFont(Theme.font(11));
          return ruler.getLayoutBounds().getWidth();
        });
  }
}
