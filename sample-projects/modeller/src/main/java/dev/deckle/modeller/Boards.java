package dev.deckle.modeller;

import java.io.File;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;

/**
 * Paints a texture of pale weatherboards that repeats without a seam. Argument: the PNG to write.
 */
public final class Boards {
  private static final int SIDE = 256;
  private static final int BOARD = 32;

  private Boards() {}

  public static void main(String[] arguments) throws IOException {
    Random random = new Random(3);
    java.awt.image.BufferedImage picture =
        new java.awt.image.BufferedImage(SIDE, SIDE, java.awt.image.BufferedImage.TYPE_INT_RGB);
    for (int top = 0; top < SIDE; top += BOARD) {
      int tone = 228 + random.nextInt(20);
      int joint = random.nextInt(SIDE);
      for (int down = 0; down < BOARD; down++) {
        // The board above shades the top of this one, and its own lower edge catches the light.
        int row =
            down < 3 ? tone - 75 + 15 * down : down >= BOARD - 2 ? 255 : tone + random.nextInt(6);
        for (int x = 0; x < SIDE; x++) {
          picture.setRGB(x, top + down, (x == joint ? row - 45 : row) * 0x010101);
        }
      }
    }
    ImageIO.write(picture, "png", new File(arguments[0]));
  }
}
