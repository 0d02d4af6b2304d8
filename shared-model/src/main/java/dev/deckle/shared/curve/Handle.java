package dev.deckle.shared.curve;

import dev.deckle.shared.math.Numbers;

/**
 * How a curve runs on one side of a key.
 *
 * @param weight the share of the time to the neighbouring key that it reaches over. While it is at
 *     most 1, the curve cannot turn back in time.
 */
public record Handle(double slope, double weight) {
  /** The weight of a handle that has only a slope. */
  public static final double EVEN = 1.0 / 3;

  public static final double LIGHTEST = 0.01;

  public Handle {
    weight = Numbers.clamp(weight, LIGHTEST, 1);
  }

  public Handle(double slope) {
    this(slope, EVEN);
  }
}
