package dev.deckle.modeller;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/**
 * Paints the study's wallpaper and brickwork, which repeat without a seam. Argument: the folder to
 * write their PNGs to.
 */
public final class Patterns {
  private static final int SIDE = 256;
  private static final int COURSE = 32;
  private static final int BRICK = 64;

  private Patterns() {}

  public static void main(String[] arguments) throws IOException {
    write(arguments[0], "wallpaper", Patterns::wallpaper);
    write(arguments[0], "bricks", Patterns::bricks);
  }

  /** In greys, so that a material can give it any colour. */
  private static void write(String folder, String name, IntBinaryOperator tone) throws IOException {
    BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        picture.setRGB(x, y, tone.applyAsInt(x, y) * 0x010101);
      }
    }
    ImageIO.write(picture, "png", new File(folder, name + ".png"));
  }

  /** Stripes, with four-pointed stars down the wide one. */
  private static int wallpaper(int x, int y) {
    int across = Math.abs(x - SIDE / 2);
    int down = Math.abs(y % (SIDE / 2) - SIDE / 4);
    if (Math.sqrt(across / 34.0) + Math.sqrt(down / 50.0) < 1 || (across > 76 && across < 82)) {
      return 255;
    }
    return across > 90 ? 222 : 200;
  }

  private static int bricks(int x, int y) {
    int course = y / COURSE;
    int along = (x + course % 2 * BRICK / 2) % SIDE;
    if (y % COURSE < 3 || along % BRICK < 3) {
      return 135;
    }
    int tone = new SplittableRandom(course * SIDE + along / BRICK).nextInt(195, 240);
    return y % COURSE < 6 ? tone + 15 : tone;
  }
}
