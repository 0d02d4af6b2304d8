package dev.deckle.shared.component.flight;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** A direction in degrees: to the right of -Z, and up from level. */
public record Course(double heading, double pitch) {
  public static final Course AHEAD = new Course(0, 0);

  public static Course of(Vec3 direction) {
    return new Course(
        Math.toDegrees(StrictMath.atan2(direction.x(), 0.0 - direction.z())),
        Math.toDegrees(StrictMath.atan2(direction.y(), direction.horizontal().length())));
  }

  public Quat rotation() {
    return Quat.ofDegrees(new Vec3(pitch, -heading, 0));
  }

  public Vec3 direction() {
    return rotation().turn(Vec3.FORWARD);
  }

  public Course plus(Course other) {
    return new Course(heading + other.heading, pitch + other.pitch);
  }

  public Course minus(Course other) {
    return new Course(Math.IEEEremainder(heading - other.heading, 360), pitch - other.pitch);
  }
}
