package dev.deckle.shared.math;

/** A point or a direction. Never holds -0.0, so that equal numbers make equal records. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 ONE = new Vec3(1, 1, 1);
  public static final Vec3 RIGHT = new Vec3(1, 0, 0);
  public static final Vec3 UP = new Vec3(0, 1, 0);
  public static final Vec3 BACK = new Vec3(0, 0, 1);
  public static final Vec3 FORWARD = new Vec3(0, 0, -1);

  public Vec3 {
    x += 0.0;
    y += 0.0;
    z += 0.0;
  }

  public static Vec3 at(float[] numbers, int start) {
    return new Vec3(numbers[start], numbers[start + 1], numbers[start + 2]);
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public Vec3 times(Vec3 factors) {
    return new Vec3(x * factors.x, y * factors.y, z * factors.z);
  }

  public Vec3 negated() {
    return times(-1);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public double distance(Vec3 other) {
    return minus(other).length();
  }

  /** The same direction at length 1; zero stays zero. */
  public Vec3 unit() {
    double length = length();
    return length == 0 ? ZERO : times(1 / length);
  }

  /** Shortened, if it is longer than a length. */
  public Vec3 atMost(double most) {
    return length() > most ? unit().times(most) : this;
  }

  public Vec3 towards(Vec3 other, double share) {
    return plus(other.minus(this).times(share));
  }

  public Vec3 horizontal() {
    return new Vec3(x, 0, z);
  }

  /** What is left after taking away the part along a unit direction. */
  public Vec3 without(Vec3 direction) {
    return minus(direction.times(dot(direction)));
  }

  /**
   * This velocity, off a surface that does not give way. Friction slows it by as much as the blow
   * presses.
   */
  public Vec3 rebounded(Vec3 normal, double friction, double bounce) {
    double into = Math.max(0, -dot(normal));
    Vec3 along = plus(normal.times(into));
    return along
        .minus(along.unit().times(Math.min(along.length(), friction * into)))
        .plus(normal.times(bounce * into));
  }

  /** Some unit direction at right angles to this one. */
  public Vec3 perpendicular() {
    return cross(Math.abs(unit().y) < 0.9 ? UP : RIGHT).unit();
  }

  /** 0 is X, 1 is Y and 2 is Z. */
  public double axis(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public Vec3 withAxis(int axis, double value) {
    return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
  }

  public Vec3 rounded(int decimals) {
    return new Vec3(
        Numbers.round(x, decimals), Numbers.round(y, decimals), Numbers.round(z, decimals));
  }

  @Override
  public String toString() {
    return "(" + Numbers.brief(x) + ", " + Numbers.brief(y) + ", " + Numbers.brief(z) + ")";
  }
}
