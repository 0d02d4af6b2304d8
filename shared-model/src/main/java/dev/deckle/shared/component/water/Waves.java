package dev.deckle.shared.component.water;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The swell of some water: three trains that cross. What floats and what is drawn both follow it.
 */
public record Waves(double height, double length) {
  /**
   * One train.
   *
   * @param across radians for each metre along the world's X and Z
   * @param pace radians a second
   * @param rise in metres, from the level to a crest
   */
  public record Train(Vec3 across, double pace, double rise) {}

  public List<Train> trains() {
    return List.of(train(20, 1, 0.55), train(75, 0.63, 0.3), train(-40, 0.41, 0.15));
  }

  /** How far the surface is above its level, over points in the world at one moment. */
  public ToDoubleFunction<Vec3> at(double seconds) {
    List<Train> trains = height == 0 ? List.of() : trains();
    return point -> {
      double rise = 0;
      for (Train train : trains) {
        rise += train.rise * StrictMath.sin(train.across.dot(point) - train.pace * seconds);
      }
      return rise;
    };
  }

  private Train train(double heading, double lengthShare, double heightShare) {
    double number = 2 * Math.PI / (length * lengthShare);
    // Long waves travel faster, as they do in deep water.
    return new Train(
        Quat.around(Vec3.UP, heading).turn(Vec3.RIGHT).times(number),
        Math.sqrt(9.81 * number),
        heightShare * height / 2);
  }
}
