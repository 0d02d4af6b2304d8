package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;

/** Boxes packed into one array, six numbers each: the lowest corner, and then the highest. */
public final class Boxes {
  public static final int WIDTH = 6;

  private Boxes() {}

  public static float[] empty(int count) {
    float[] boxes = new float[count * WIDTH];
    for (int i = 0; i < boxes.length; i++) {
      boxes[i] = i % WIDTH < 3 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
    }
    return boxes;
  }

  /** Grows a box to hold the three numbers at {@code start}. */
  public static void include(float[] boxes, int box, float[] numbers, int start) {
    for (int axis = 0; axis < 3; axis++) {
      float value = numbers[start + axis];
      if (value < boxes[box * WIDTH + axis]) {
        boxes[box * WIDTH + axis] = value;
      }
      if (value > boxes[box * WIDTH + 3 + axis]) {
        boxes[box * WIDTH + 3 + axis] = value;
      }
    }
  }

  /** The box round packed positions. */
  public static Bounds around(float[] points) {
    float[] box = empty(1);
    for (int axis = 0; axis < 3; axis++) {
      float low = box[axis];
      float high = box[3 + axis];
      for (int at = axis; at < points.length; at += 3) {
        low = points[at] < low ? points[at] : low;
        high = points[at] > high ? points[at] : high;
      }
      box[axis] = low;
      box[3 + axis] = high;
    }
    return bounds(box, 0);
  }

  public static Bounds bounds(float[] boxes, int box) {
    return boxes[box * WIDTH] > boxes[box * WIDTH + 3]
        ? Bounds.EMPTY
        : new Bounds(Vec3.at(boxes, box * WIDTH), Vec3.at(boxes, box * WIDTH + 3));
  }

  public static boolean areWithin(double reach, float[] these, int one, float[] those, int other) {
    for (int axis = 0; axis < 3; axis++) {
      if (these[one * WIDTH + axis] - reach > those[other * WIDTH + 3 + axis]
          || those[other * WIDTH + axis] - reach > these[one * WIDTH + 3 + axis]) {
        return false;
      }
    }
    return true;
  }

  public static double distance(float[] boxes, int box, Vec3 point) {
    double square = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap =
          Math.max(
              0,
              Math.max(
                  boxes[box * WIDTH + axis] - point.axis(axis),
                  point.axis(axis) - boxes[box * WIDTH + 3 + axis]));
      square += gap * gap;
    }
    return Math.sqrt(square);
  }
}
