package dev.deckle.studio.tool;

import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.text.ShapedText;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.text.Typefaces;
import dev.deckle.shared.text.Typesetter;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws words in one font, dark on light. */
public final class Specimen {
  private Specimen() {}

  /** The picture is as tall as the words need. Sizes are in pixels. */
  public static BufferedImage of(
      Typeface typeface, Typefaces files, String words, double size, int width) {
    ShapedText text =
        new Typesetter(List.of(typeface), files, "en").shape(words, Ref.to(typeface), size, width);
    BufferedImage image =
        new BufferedImage(width, (int) (text.height() + size), BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(new java.awt.Color(0xeef1f5));
    pen.fillRoundRect(0, 0, image.getWidth(), image.getHeight(), 20, 20);
    pen.setColor(new java.awt.Color(0x18212e));
    pen.translate((width - text.width()) / 2, size / 2);
    pen.fill(text.outline(0.5));
    pen.dispose();
    return image;
  }
}
