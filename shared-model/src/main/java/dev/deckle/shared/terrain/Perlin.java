package dev.deckle.shared.terrain;

import java.util.stream.IntStream;

/**
 * Gradient noise. Its gradients come from a hash, and not from a table, so it never repeats. It
 * uses arithmetic alone, so every machine agrees.
 */
final class Perlin {
  private static final int WAYS = 16;
  private static final double[] ALONG_X =
      IntStream.range(0, WAYS)
          .mapToDouble(i -> StrictMath.cos(2 * Math.PI * (i + 0.5) / WAYS))
          .toArray();
  private static final double[] ALONG_Y =
      IntStream.range(0, WAYS)
          .mapToDouble(i -> StrictMath.sin(2 * Math.PI * (i + 0.5) / WAYS))
          .toArray();

  private Perlin() {}

  /** From -1 to 1, and zero at whole coordinates. */
  static double at(long seed, double x, double y) {
    long left = (long) Math.floor(x);
    long low = (long) Math.floor(y);
    double u = x - left;
    double v = y - low;
    double below = mix(slope(seed, left, low, u, v), slope(seed, left + 1, low, u - 1, v), u);
    double above =
        mix(slope(seed, left, low + 1, u, v - 1), slope(seed, left + 1, low + 1, u - 1, v - 1), u);
    return Math.sqrt(2) * mix(below, above, v);
  }

  static long hash(long seed, long one, long other) {
    long bits = (seed + one * 0x9E3779B97F4A7C15L) ^ (other * 0xC2B2AE3D27D4EB4FL);
    bits = (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
    return (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
  }

  private static double slope(long seed, long x, long y, double u, double v) {
    int way = (int) (hash(seed, x, y) >>> 60);
    return ALONG_X[way] * u + ALONG_Y[way] * v;
  }

  private static double mix(double from, double to, double share) {
    return from + (to - from) * share * share * share * (share * (6 * share - 15) + 10);
  }
}
