package dev.deckle.studio.tool;

import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Where a projectile goes if nobody steers it, by the game's own arithmetic. */
public final class FlightPath {
  private static final Vec3 GRAVITY = Vec3.UP.times(-9.81);
  private static final int TICKS_A_SECOND = 90;
  private static final int TICKS_A_POINT = 9;

  /** In seconds. */
  private static final int LONGEST = 120;

  private FlightPath() {}

  /** The way that it is placed, brought within what it can be aimed at. */
  public static Course aimOf(Pose start, Projectile projectile) {
    Course placed = Course.of(start.ahead().direction());
    return new Course(
        placed.heading(),
        Numbers.clamp(
            placed.pitch(),
            projectile.lowestAim(),
            Math.max(projectile.lowestAim(), projectile.highestAim())));
  }

  /** Up to where it first comes down. {@code floor} gives the height of what is under a point. */
  public static List<Vec3> of(
      Pose start, Projectile projectile, double charge, ToDoubleFunction<Vec3> floor) {
    Vec3 at = start.position();
    Vec3 velocity = aimOf(start, projectile).direction().times(projectile.launchSpeed(charge));
    List<Vec3> points = new ArrayList<>(List.of(at));
    for (int tick = 1;
        tick < LONGEST * TICKS_A_SECOND
            && (tick == 1 || at.y() - projectile.radius() > floor.applyAsDouble(at));
        tick++) {
      velocity = projectile.flown(velocity, Vec3.ZERO, false, GRAVITY, 1.0 / TICKS_A_SECOND);
      at = at.plus(velocity.times(1.0 / TICKS_A_SECOND));
      if (tick % TICKS_A_POINT == 0) {
        points.add(at);
      }
    }
    points.add(at);
    return points;
  }
}
