package dev.deckle.runtime.present.material;

import dev.deckle.shared.math.Numbers;
import java.awt.image.BufferedImage;

/** The grey, seamless textures of bands that have none of their own. */
enum Grain {
  SAND {
    @Override
    double shade(double u, double v) {
      return 0.05 * noise(u, v, 8)
          + 0.05 * noise(u, v, 32)
          + 0.09 * noise(u, v, 128)
          + 0.07 * noise(u, v, 256);
    }
  },
  GRASS {
    @Override
    double shade(double u, double v) {
      return 0.08 * noise(u, v, 6)
          + 0.12 * noise(u, v, 20)
          + 0.16 * noise(u, v, 56)
          + 0.2 * noise(u, v, 128)
          + 0.12 * noise(u, v, 256);
    }
  },
  ROCK {
    @Override
    double shade(double u, double v) {
      double field = noise(u, v, 5) + 0.3 * noise(u, v, 17) + 0.08 * noise(u, v, 60);
      double cracks = Math.abs(field);
      // Each side of a crack is a slab of its own shade.
      double slabs = Math.signum(field);
      return 0.05 * slabs
          - 0.22 * Math.max(0, 1 - cracks / 0.07)
          + 0.12 * noise(u, v, 9)
          + 0.1 * noise(u, v, 30)
          + 0.09 * noise(u, v, 90)
          + 0.07 * noise(u, v, 256);
    }
  };

  /** In linear light, what a grain is on average. It leaves room for what is lighter. */
  static final double MEAN = 0.5;

  private static final int SIDE = 256;

  /**
   * How much lighter than average it is at a place, as a share. Both coordinates are from 0 to 1.
   */
  abstract double shade(double u, double v);

  BufferedImage picture() {
    int[] pixels = new int[SIDE * SIDE];
    double grey = Math.pow(MEAN, 1 / 2.2) * 255;
    for (int i = 0; i < pixels.length; i++) {
      double shade = shade((double) (i % SIDE) / SIDE, (double) Math.floorDiv(i, SIDE) / SIDE);
      pixels[i] = 0xff000000 | 0x010101 * (int) Numbers.clamp(grey * (1 + 0.5 * shade) + 2, 0, 255);
    }
    BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, SIDE, SIDE, pixels, 0, SIDE);
    return picture;
  }

  /** From -1 to 1, with so many hills and hollows across. */
  private static double noise(double u, double v, int cells) {
    int x = (int) (u * cells);
    int y = (int) (v * cells);
    double right = eased(u * cells - x);
    double down = eased(v * cells - y);
    return (1 - down) * ((1 - right) * chance(x, y, cells) + right * chance(x + 1, y, cells))
        + down * ((1 - right) * chance(x, y + 1, cells) + right * chance(x + 1, y + 1, cells));
  }

  private static double eased(double share) {
    return share * share * (3 - 2 * share);
  }

  private static double chance(int x, int y, int cells) {
    int bits = (x % cells + cells) * 0x5f356495 ^ (y % cells + 1) * 0x2c9277b5;
    bits = (bits ^ bits >>> 15) * 0x2c1b3c6d;
    return (double) ((bits ^ bits >>> 13) * 0x297a2d39) / Integer.MAX_VALUE;
  }
}
