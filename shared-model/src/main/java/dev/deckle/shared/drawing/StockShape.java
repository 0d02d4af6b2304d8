package dev.deckle.shared.drawing;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shapes to start from. */
public enum StockShape {
  CIRCLE,
  TRIANGLE,
  SQUARE,
  STAR,
  HEART,
  SPIRAL,
  ZIGZAG,
  CROSS;

  public List<DrawnShape.Line> lines() {
    return switch (this) {
      case CIRCLE -> through(32, share -> ray(360 * share, 0.75));
      case TRIANGLE -> through(3, share -> ray(360 * share, 0.85).minus(Vec3.UP.times(0.2)));
      case SQUARE -> through(4, share -> ray(45 + 360 * share, 0.9));
      case STAR -> through(5, share -> ray(720 * share, 0.85));
      case HEART -> through(40, share -> heart(2 * Math.PI * share));
      case SPIRAL -> through(56, share -> ray(810 * share, 0.08 + 0.75 * share));
      case ZIGZAG ->
          through(
              4,
              share -> new Vec3(1.6 * share - 0.8, 0.4 * StrictMath.cos(4 * Math.PI * share), 0));
      case CROSS ->
          Stream.of(45, 135)
              .flatMap(angle -> through(1, share -> ray(angle + 180 * share, 0.9)).stream())
              .toList();
    };
  }

  private static List<DrawnShape.Line> through(int stretches, DoubleFunction<Vec3> point) {
    return List.of(
        new DrawnShape.Line(
            IntStream.rangeClosed(0, stretches)
                .mapToObj(i -> point.apply((double) i / stretches).rounded(3))
                .toList()));
  }

  private static Vec3 ray(double degrees, double length) {
    return Quat.around(Vec3.FORWARD, degrees).turn(Vec3.UP.times(length));
  }

  private static Vec3 heart(double angle) {
    return new Vec3(
            16 * StrictMath.pow(StrictMath.sin(angle), 3),
            2
                + 13 * StrictMath.cos(angle)
                - 5 * StrictMath.cos(2 * angle)
                - 2 * StrictMath.cos(3 * angle)
                - StrictMath.cos(4 * angle),
            0)
        .times(0.05);
  }
}
