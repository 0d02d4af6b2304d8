package dev.deckle.shared.math;

/** A rotation. Uses {@link StrictMath}, so that it is the same on every machine. */
public record Quat(double x, double y, double z, double w) {
  public static final Quat NONE = new Quat(0, 0, 0, 1);

  /** Anticlockwise, looking back along the unit axis. */
  public static Quat around(Vec3 axis, double degrees) {
    double half = Math.toRadians(degrees) / 2;
    Vec3 scaled = axis.times(StrictMath.sin(half));
    return new Quat(scaled.x(), scaled.y(), scaled.z(), StrictMath.cos(half));
  }

  /** Rolls about Z, then pitches about X, then turns about Y. */
  public static Quat ofDegrees(Vec3 angles) {
    return around(Vec3.UP, angles.y())
        .times(around(Vec3.RIGHT, angles.x()))
        .times(around(Vec3.BACK, angles.z()));
  }

  /** The upright rotation that points {@link Vec3#FORWARD} in a direction. */
  public static Quat facing(Vec3 direction) {
    double pitch = StrictMath.atan2(direction.y(), direction.horizontal().length());
    double yaw = StrictMath.atan2(-direction.x(), 0.0 - direction.z());
    return ofDegrees(new Vec3(Math.toDegrees(pitch), Math.toDegrees(yaw), 0));
  }

  /** Applies {@code first}, and then this. */
  public Quat times(Quat first) {
    return new Quat(
        w * first.x + x * first.w + y * first.z - z * first.y,
        w * first.y - x * first.z + y * first.w + z * first.x,
        w * first.z + x * first.y - y * first.x + z * first.w,
        w * first.w - x * first.x - y * first.y - z * first.z);
  }

  /** The angles that {@link #ofDegrees} turns back into this rotation. */
  public Vec3 degrees() {
    Vec3 right = turn(Vec3.RIGHT);
    Vec3 back = turn(Vec3.BACK);
    double level = back.horizontal().length();
    // Looking straight up or down, turning and rolling are the same thing.
    double yaw =
        level < 1e-7
            ? StrictMath.atan2(-right.z(), right.x())
            : StrictMath.atan2(back.x(), back.z());
    double roll = level < 1e-7 ? 0 : StrictMath.atan2(right.y(), turn(Vec3.UP).y());
    return new Vec3(StrictMath.atan2(-back.y(), level), yaw, roll).times(180 / Math.PI);
  }

  /** Along its axis, and as long as its angle the short way round. */
  public Vec3 radians() {
    Vec3 axis = new Vec3(x, y, z);
    return axis.unit().times(Math.copySign(2 * StrictMath.atan2(axis.length(), Math.abs(w)), w));
  }

  public Quat inverse() {
    return new Quat(-x, -y, -z, w);
  }

  public Vec3 turn(Vec3 vector) {
    // In bare numbers, because every loose body is turned several times in each tick.
    double twiceX = 2 * (y * vector.z() - z * vector.y());
    double twiceY = 2 * (z * vector.x() - x * vector.z());
    double twiceZ = 2 * (x * vector.y() - y * vector.x());
    return new Vec3(
        vector.x() + twiceX * w + (y * twiceZ - z * twiceY),
        vector.y() + twiceY * w + (z * twiceX - x * twiceZ),
        vector.z() + twiceZ * w + (x * twiceY - y * twiceX));
  }

  /** Blends the short way round. The speed is only even for small angles, such as one tick's. */
  public Quat towards(Quat other, double share) {
    double keep = 1 - share;
    double take = x * other.x + y * other.y + z * other.z + w * other.w < 0 ? -share : share;
    Vec3 axis = new Vec3(x, y, z).times(keep).plus(new Vec3(other.x, other.y, other.z).times(take));
    double real = w * keep + other.w * take;
    double length = Math.sqrt(axis.dot(axis) + real * real);
    return new Quat(axis.x() / length, axis.y() / length, axis.z() / length, real / length);
  }

  /** Blends the short way round, at an even speed. */
  public Quat evenlyTowards(Quat other, double share) {
    double angle =
        StrictMath.acos(
            Math.min(1, Math.abs(x * other.x + y * other.y + z * other.z + w * other.w)));
    double take = StrictMath.sin(share * angle);
    return towards(
        other, angle < 1e-4 ? share : take / (take + StrictMath.sin((1 - share) * angle)));
  }

  /** At length 1, which a rotation from a file may not quite have. */
  public Quat unit() {
    double length = Math.sqrt(x * x + y * y + z * z + w * w);
    return length == 0 ? NONE : new Quat(x / length, y / length, z / length, w / length);
  }
}
