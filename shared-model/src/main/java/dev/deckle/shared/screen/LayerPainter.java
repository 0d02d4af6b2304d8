package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.text.Typeface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;

/** Paints layers into a picture. */
public final class LayerPainter {
  private static final float TEXT_WIDTH = 0.86f;

  private LayerPainter() {}

  /** Replaces all that the picture held; what no layer covers becomes see-through. */
  public static void paint(List<Layer> layers, BufferedImage picture) {
    Graphics2D pen = picture.createGraphics();
    pen.setBackground(new Color(0, true));
    pen.clearRect(0, 0, picture.getWidth(), picture.getHeight());
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    for (Layer layer : layers) {
      if (layer instanceof Layer.Tint tint) {
        pen.setColor(colour(tint.colour(), tint.opacity()));
        pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
      } else if (layer instanceof Layer.Caption caption) {
        paint(caption, pen, picture.getWidth(), picture.getHeight());
      }
    }
    pen.dispose();
  }

  private static void paint(Layer.Caption caption, Graphics2D pen, int width, int height) {
    float size = (float) (caption.size() * height);
    float lineHeight = size * 1.3f;
    List<TextLayout> lines = Typeface.lines(caption.text(), size, width * TEXT_WIDTH);
    double baseline = height * (1 - caption.height()) - lines.size() * lineHeight / 2 + size;
    pen.setStroke(new BasicStroke(size / 7, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    for (TextLayout line : lines) {
      Shape letters =
          line.getOutline(
              AffineTransform.getTranslateInstance(
                  (width - line.getVisibleAdvance()) / 2, baseline));
      // A dark rim keeps text readable over any scene.
      pen.setColor(colour(Colour.BLACK, 0.55 * caption.opacity() * caption.opacity()));
      pen.draw(letters);
      pen.setColor(colour(caption.colour(), caption.opacity()));
      pen.fill(letters);
      baseline += lineHeight;
    }
  }

  private static Color colour(Colour colour, double opacity) {
    return new Color(
        colour.red(),
        colour.green(),
        colour.blue(),
        (int) Math.round(255 * Numbers.clamp(opacity, 0, 1)));
  }
}
