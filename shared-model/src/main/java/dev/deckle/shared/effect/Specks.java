package dev.deckle.shared.effect;

import dev.deckle.shared.math.Vec3;
import java.util.Arrays;

/**
 * Particles as they are at one moment, ready to be drawn. The numbers are flat and reused, because
 * there are thousands in every frame.
 */
public final class Specks {
  /**
   * Where each speck's numbers begin: three of place, three of velocity, size, turn in radians,
   * share of life, and sRGB with opacity.
   */
  public static final int PLACE = 0;

  public static final int VELOCITY = 3;
  public static final int SIZE = 6;
  public static final int TURN = 7;
  public static final int AGE = 8;
  public static final int COLOUR = 9;
  public static final int OPACITY = 12;
  private static final int STRIDE = 13;

  private float[] numbers = new float[16 * STRIDE];
  private int count;
  private Vec3 origin = Vec3.ZERO;

  /**
   * Places are kept from this point from now on, since floats are too coarse far out in the world.
   */
  public void measureFrom(Vec3 point) {
    origin = point;
  }

  /** Puts the newest at a place in the world. */
  public void place(double x, double y, double z) {
    set(PLACE, x - origin.x(), y - origin.y(), z - origin.z());
  }

  public int count() {
    return count;
  }

  public float get(int speck, int part) {
    return numbers[speck * STRIDE + part];
  }

  public Vec3 vector(int speck, int part) {
    return Vec3.at(numbers, speck * STRIDE + part);
  }

  public void clear() {
    count = 0;
  }

  /** Adds one, whose numbers must then all be set. */
  public void add() {
    if (++count * STRIDE > numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * numbers.length);
    }
  }

  /** Sets a number of the newest. */
  public void set(int part, double value) {
    numbers[(count - 1) * STRIDE + part] = (float) value;
  }

  public void set(int part, double x, double y, double z) {
    set(part, x);
    set(part + 1, y);
    set(part + 2, z);
  }
}
