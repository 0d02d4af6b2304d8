package dev.deckle.modeller;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/**
 * Paints patterns that repeat without a seam. Arguments: the folder to write their PNGs to, and
 * then any of wallpaper, bricks, paper, stone, bark, sand and grass.
 */
public final class Patterns {
  private static final int SIDE = 256;
  private static final int COURSE = 32;
  private static final int BRICK = 64;

  private Patterns() {}

  public static void main(String[] arguments) throws IOException {
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      write(
          arguments[0],
          name,
          switch (name) {
            case "wallpaper" -> Patterns::wallpaper;
            case "bricks" -> Patterns::bricks;
            case "paper" -> Patterns::paper;
            case "stone" -> Patterns::stone;
            case "bark" -> Patterns::bark;
            case "sand" -> Patterns::sand;
            case "grass" -> Patterns::grass;
            default -> throw new IllegalArgumentException("There is no pattern " + name);
          });
    }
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

  /** Cloudy pulp, with fibres lying both ways. */
  private static int paper(int x, int y) {
    return (int)
        (214
            + 10 * grain(x, y, 32, 32)
            + 11 * grain(x + y, y, 2, 16)
            + 11 * grain(x, y + x, 16, 2)
            + 9 * grain(x, y, 1, 1));
  }

  /** Mottled beds, with a few dark seams between them. */
  private static int stone(int x, int y) {
    double seam = Math.abs(0.8 * grain(x, y, 128, 32) + 0.2 * grain(x, y, 16, 16) - 0.5);
    return (int)
        (125
            + Math.min(30, 1200 * seam)
            + 50 * grain(x, y, 64, 32)
            + 30 * grain(x, y, 16, 8)
            + 18 * grain(x, y, 4, 4));
  }

  /** Upright furrows. */
  private static int bark(int x, int y) {
    double furrow = Math.abs(0.8 * grain(x, y, 16, 128) + 0.2 * grain(x, y, 8, 16) - 0.5);
    return (int) (130 + Math.min(90, 520 * furrow) + 30 * grain(x, y, 4, 16));
  }

  /** Wandering ripples, and grit. */
  private static int sand(int x, int y) {
    double ripple = Math.sin(2 * Math.PI * (y / 32.0 + 1.5 * grain(x, y, 64, 64)));
    return (int) (210 + 9 * ripple + 14 * grain(x, y, 32, 32) + 22 * grain(x, y, 1, 1));
  }

  /** Clumps, of blades that lean both ways. */
  private static int grass(int x, int y) {
    return (int)
        (135
            + 34 * grain(x, y, 64, 64)
            + 34 * grain(x, y, 16, 16)
            + 26 * grain(x + y, y, 2, 8)
            + 26 * grain(x, y + x, 8, 2));
  }

  /** Smooth noise from 0 to 1, in cells of a width and a height. */
  private static double grain(int x, int y, int width, int height) {
    double across = (double) (x % width) / width;
    double down = (double) (y % height) / height;
    double sum = 0;
    for (int right = 0; right < 2; right++) {
      for (int below = 0; below < 2; below++) {
        int cell =
            (x / width + right) % (SIDE / width) * SIDE + (y / height + below) % (SIDE / height);
        sum +=
            new SplittableRandom(cell).nextDouble()
                * Math.abs(1 - right - across)
                * Math.abs(1 - below - down);
      }
    }
    return sum;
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
