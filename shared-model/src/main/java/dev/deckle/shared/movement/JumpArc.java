package dev.deckle.shared.movement;

import dev.deckle.shared.curve.Curve;
import java.util.stream.IntStream;

/**
 * The height of a jump that meets nothing. Times are in seconds from take-off, and {@code held} is
 * how long the button stays down.
 *
 * @param shortest a shorter press counts as this long
 * @param longestHold in {@link JumpMode#EXTEND}, a longer press counts as this long
 */
public record JumpArc(Curve jump, Curve fall, JumpMode mode, double shortest, double longestHold) {
  public static final double FULL_HOLD = Double.POSITIVE_INFINITY;

  private static final int SAMPLES = 400;
  private static final double LONGEST_AIR_TIME = 3600;
  private static final double INSTANT = 1e-6;

  /** The longest press that is different from a shorter one. */
  public double fullPress() {
    return mode == JumpMode.EXTEND ? Math.max(shortest, longestHold) : jump.duration();
  }

  /** When the fall curve takes over. */
  public double riseTime(double held) {
    return press(held) + (mode == JumpMode.EXTEND ? jump.duration() : 0);
  }

  public double heightAt(double time, double held) {
    double end = riseTime(held);
    return time <= end ? rise(time, held) : rise(end, held) + fallen(time - end);
  }

  /** How far a fall has gone, downwards being negative. */
  public double fallen(double time) {
    return fall.valueAt(time) - fall.valueAt(0);
  }

  public double apex(double held) {
    return Math.max(
        highest(0, riseTime(held), held), highest(riseTime(held), fall.duration(), held));
  }

  /** When it is back at the height that it left; infinite where it never is. */
  public double airTime(double held) {
    return timeDownTo(0, held);
  }

  /**
   * When it last comes down through a height; 0 where it is never above it, and infinite where it
   * stays above.
   */
  public double timeDownTo(double height, double held) {
    double late = riseTime(held) + fall.duration() + INSTANT;
    while (heightAt(late, held) > height) {
      if (late > LONGEST_AIR_TIME) {
        return Double.POSITIVE_INFINITY;
      }
      late *= 2;
    }
    double step = late / SAMPLES;
    while (late > step && heightAt(late - step, held) <= height) {
      late -= step;
    }
    double early = Math.max(0, late - step);
    while (late - early > 1e-9) {
      double middle = (early + late) / 2;
      if (heightAt(middle, held) > height) {
        early = middle;
      } else {
        late = middle;
      }
    }
    return early;
  }

  /** The step in upward speed where the fall curve takes over, in metres a second. */
  public double kink(double held) {
    double end = riseTime(held);
    return (fallen(INSTANT) - rise(end, held) + rise(Math.max(0, end - INSTANT), held)) / INSTANT;
  }

  private double highest(double start, double span, double held) {
    return IntStream.rangeClosed(0, SAMPLES)
        .mapToDouble(i -> heightAt(start + span * i / SAMPLES, held))
        .max()
        .orElseThrow();
  }

  private double press(double held) {
    return Math.min(fullPress(), Math.max(shortest, held));
  }

  private double rise(double time, double held) {
    double straight = mode == JumpMode.EXTEND ? Math.min(time, press(held)) : 0;
    return straight * jump.firstSlope() + jump.valueAt(time - straight) - jump.valueAt(0);
  }
}
