package dev.deckle.shared;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Small pictures of the tests' own making. */
public final class Swatches {
  private Swatches() {}

  /** Equal upright stripes of some ARGB colours, as a "png" or a "jpg". */
  public static byte[] stripes(String format, int width, int height, int... colours)
      throws IOException {
    BufferedImage picture =
        new BufferedImage(
            width,
            height,
            format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < width * height; i++) {
      picture.setRGB(i % width, i / width, colours[i % width * colours.length / width]);
    }
    return encoded(picture, format);
  }

  public static byte[] encoded(BufferedImage picture, String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(picture, format, bytes);
    return bytes.toByteArray();
  }
}
