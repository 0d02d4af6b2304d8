package dev.deckle.shared.effect;

import dev.deckle.shared.math.Colour;
import java.util.Arrays;

/** A layer's curves and colours, sampled once so that a particle only has to look them up. */
final class LifeTable {
  static final int SIZE = 0;
  static final int OPACITY = 1;
  static final int RED = 2;
  static final int GREEN = 3;
  static final int BLUE = 4;
  private static final int STEPS = 64;

  private final double[][] rows = new double[STEPS + 1][];

  LifeTable(Ageing ageing) {
    Arrays.setAll(
        rows,
        step -> {
          double share = (double) step / STEPS;
          Colour colour = ageing.colourAt(share);
          return new double[] {
            ageing.sizeAt(share),
            ageing.opacityAt(share),
            colour.red() / 255.0,
            colour.green() / 255.0,
            colour.blue() / 255.0
          };
        });
  }

  double at(double share, int column) {
    int step = Math.min((int) (share * STEPS), STEPS - 1);
    return rows[step][column]
        + (rows[step + 1][column] - rows[step][column]) * (share * STEPS - step);
  }
}
