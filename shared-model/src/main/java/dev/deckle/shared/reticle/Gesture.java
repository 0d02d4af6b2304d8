package dev.deckle.shared.reticle;

import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.paint.ScreenPicture;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One of the pictures that the reticle can become. */
public record Gesture(HandStyle style, Moment moment) {
  /** How far an interaction has come. */
  public enum Moment {
    BEFORE,
    DURING,
    LOCKED
  }

  /** Those that a style can show. */
  public static List<Gesture> of(HandStyle style) {
    return Arrays.stream(Moment.values())
        .map(moment -> new Gesture(style, moment))
        .filter(Gesture::isShown)
        .toList();
  }

  public boolean isShown() {
    return style.uses(
        switch (moment) {
          case BEFORE -> "handBefore";
          case DURING -> "handDuring";
          case LOCKED -> "handLocked";
        });
  }

  /** The designer's own, where there is one that can be read. */
  public Optional<Picture> picture(Wardrobe wardrobe) {
    Ref<Texture> chosen =
        switch (moment) {
          case BEFORE -> style.handBefore();
          case DURING -> style.handDuring();
          case LOCKED -> style.handLocked();
        };
    return wardrobe.project().find(chosen, Texture.class).flatMap(wardrobe::picture);
  }

  /** A premultiplied square, whose middle is the point that is aimed at. */
  public BufferedImage draw(Wardrobe wardrobe, int pixels) {
    BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    pen.translate(pixels / 2.0, pixels / 2.0);
    BufferedImage own = picture(wardrobe).flatMap(found -> found.decode(2 * pixels)).orElse(null);
    double scale =
        pixels / (own == null ? HandDrawing.SIDE : Math.max(own.getWidth(), own.getHeight()));
    pen.scale(scale, scale);
    if (own == null) {
      new HandDrawing(pen).draw(style.manner(), moment);
    } else {
      pen.drawImage(own, -own.getWidth() / 2, -own.getHeight() / 2, null);
    }
    pen.dispose();
    tint(ScreenPicture.pixels(image), style.handColour());
    return image;
  }

  private static void tint(int[] pixels, Colour tint) {
    for (int i = 0; i < pixels.length; i++) {
      Colour was = new Colour(pixels[i] & 0xffffff);
      pixels[i] =
          (pixels[i] & 0xff000000)
              | Colour.of(
                      was.red() * tint.red() / 255,
                      was.green() * tint.green() / 255,
                      was.blue() * tint.blue() / 255)
                  .rgb();
    }
  }
}
