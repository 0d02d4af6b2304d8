package dev.deckle.shared.screen.paint;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.text.Recently;
import dev.deckle.shared.text.ShapedText;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Supplier;

/** Words and pictures, drawn once at the size at which they are shown. */
final class Stamps {
  /** In pixels: all that is kept, and the side of any one. */
  private static final long MOST_PIXELS = 24_000_000;

  private static final int LARGEST = 4096;

  /** An image, and the box that it stands for, from the corner of its words or its picture. */
  record Stamp(BufferedImage image, Rect box) {}

  private record Lettering(
      ShapedText text, double lean, Colour colour, double rim, Colour rimColour, double scale) {}

  private record Print(Object source, int width, int height, Colour tint) {}

  private final Recently<Object, Stamp> stamps =
      new Recently<>(
          MOST_PIXELS, stamp -> (long) stamp.image.getWidth() * stamp.image.getHeight() + 2000);
  private final Recently<Object, Optional<BufferedImage>> decoded =
      new Recently<>(
          MOST_PIXELS,
          image -> image.map(read -> (long) read.getWidth() * read.getHeight()).orElse(1L));

  static BufferedImage blank(int width, int height) {
    return new BufferedImage(
        Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB_PRE);
  }

  static Graphics2D smoothPen(BufferedImage image) {
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    return pen;
  }

  /** {@code scale} is in pixels for each of the screen's. */
  Stamp words(
      ShapedText text, double lean, Colour colour, double rim, Colour rimColour, double scale) {
    return stamps.get(
        new Lettering(text, lean, colour, rim, rimColour, scale),
        () -> {
          Shape letters = text.outline(lean);
          Rectangle2D ink = letters.getBounds2D();
          double fine =
              Math.min(scale, LARGEST / (Math.max(ink.getWidth(), ink.getHeight()) + 2 * rim + 1));
          double left = Math.floor((ink.getX() - rim) * fine) - 1;
          double top = Math.floor((ink.getY() - rim) * fine) - 1;
          BufferedImage image =
              blank(
                  (int) Math.ceil((ink.getMaxX() + rim) * fine - left) + 1,
                  (int) Math.ceil((ink.getMaxY() + rim) * fine - top) + 1);
          Graphics2D pen = smoothPen(image);
          pen.translate(-left, -top);
          pen.scale(fine, fine);
          if (rim > 0) {
            pen.setColor(new Color(rimColour.rgb()));
            pen.setStroke(
                new BasicStroke((float) (2 * rim), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(letters);
          }
          pen.setColor(new Color(colour.rgb()));
          pen.fill(letters);
          pen.dispose();
          return new Stamp(
              image,
              new Rect(left / fine, top / fine, image.getWidth() / fine, image.getHeight() / fine));
        });
  }

  /** Empty where the picture is damaged. */
  Optional<BufferedImage> picture(Picture picture, double width, double height, Colour tint) {
    return picture(picture, () -> picture.decode(LARGEST), width, height, tint);
  }

  /** It is asked for once for each source. */
  Optional<BufferedImage> whole(Object source, Supplier<Optional<BufferedImage>> image) {
    return decoded.get(source, image);
  }

  Optional<BufferedImage> picture(
      Object source,
      Supplier<Optional<BufferedImage>> image,
      double width,
      double height,
      Colour tint) {
    Print print =
        new Print(
            source,
            (int) Numbers.clamp(Math.rint(width), 1, LARGEST),
            (int) Numbers.clamp(Math.rint(height), 1, LARGEST),
            tint);
    return whole(source, image)
        .map(
            whole ->
                stamps.get(
                        print,
                        () ->
                            new Stamp(
                                tinted(scaled(whole, print.width, print.height), tint),
                                new Rect(0, 0, print.width, print.height)))
                    .image);
  }

  /** By halves, since one bilinear step would skip most of a large picture's pixels. */
  private static BufferedImage scaled(BufferedImage whole, int width, int height) {
    BufferedImage image = whole;
    do {
      BufferedImage next =
          blank(Math.max(width, image.getWidth() / 2), Math.max(height, image.getHeight() / 2));
      Graphics2D pen = smoothPen(next);
      pen.drawImage(image, 0, 0, next.getWidth(), next.getHeight(), null);
      pen.dispose();
      image = next;
    } while (image.getWidth() > width || image.getHeight() > height);
    return image;
  }

  private static BufferedImage tinted(BufferedImage image, Colour tint) {
    if (!tint.equals(Colour.WHITE)) {
      int[] pixels = ScreenPicture.pixels(image);
      for (int i = 0; i < pixels.length; i++) {
        Colour own = new Colour(pixels[i]);
        pixels[i] =
            (pixels[i] & 0xff000000)
                | Colour.of(
                        own.red() * tint.red() / 255,
                        own.green() * tint.green() / 255,
                        own.blue() * tint.blue() / 255)
                    .rgb();
      }
    }
    return image;
  }
}
