package dev.deckle.studio.tool;

import dev.deckle.shared.math.Numbers;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * One axis of a canvas: how its values map to pixels.
 *
 * @param zero the pixel at which the value is 0
 * @param scale pixels for each unit; negative where values grow upwards
 */
public record Ruler(double zero, double scale) {
  private static final double LEAST_SCALE = 0.01;
  private static final double MOST_SCALE = 20_000;

  /** Shows the values from {@code low} to {@code high} between two pixels. */
  public static Ruler spanning(double low, double high, double lowPixel, double highPixel) {
    double scale = (highPixel - lowPixel) / (high - low);
    return new Ruler(lowPixel - low * scale, scale);
  }

  public double pixel(double value) {
    return zero + value * scale;
  }

  public double value(double pixel) {
    return (pixel - zero) / scale;
  }

  public Ruler panned(double pixels) {
    return new Ruler(zero + pixels, scale);
  }

  /** Keeps the value under a pixel where it is. */
  public Ruler zoomed(double factor, double about) {
    double next =
        Math.copySign(Numbers.clamp(Math.abs(scale) * factor, LEAST_SCALE, MOST_SCALE), scale);
    return new Ruler(about - value(about) * next, next);
  }

  /** The smallest round step (1, 2 or 5 times a power of ten) that spans at least some pixels. */
  public double step(double pixels) {
    double least = pixels / Math.max(Math.abs(scale), LEAST_SCALE);
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    return DoubleStream.of(1, 2, 5, 10)
        .map(factor -> factor * power)
        .filter(step -> step >= least)
        .findFirst()
        .orElse(10 * power);
  }

  /** The round values between two pixels, at least {@code spacing} pixels apart. */
  public double[] ticks(double from, double to, double spacing) {
    double step = step(spacing);
    long first = (long) Math.ceil(Math.min(value(from), value(to)) / step);
    return LongStream.rangeClosed(first, (long) Math.floor(Math.max(value(from), value(to)) / step))
        .limit(1000)
        .mapToDouble(i -> Numbers.round(i * step, 6))
        .toArray();
  }
}
