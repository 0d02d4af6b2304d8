package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.function.IntFunction;

/**
 * The points that lie in a cutting plane, numbered as they are met, with flat coordinates in
 * metres.
 */
final class Rim {
  /** How far a point may lie from where it should, through rounding. */
  final double tolerance;

  private final IntFunction<Vec3> places;
  private final Plane plane;
  private final Vec3 across;
  private final Vec3 along;
  private final LongIntHashMap numbers = new LongIntHashMap();
  private final FloatArrayList positions = new FloatArrayList();
  private final DoubleArrayList flat = new DoubleArrayList();
  private final IntArrayList origins = new IntArrayList();

  Rim(IntFunction<Vec3> places, Plane plane, double tolerance) {
    this.places = places;
    this.plane = plane;
    this.tolerance = tolerance;
    // Textures stand upright on a cap, unless it is nearly level.
    across =
        (Math.abs(plane.normal().y()) < 0.9 ? Vec3.UP : Vec3.FORWARD).cross(plane.normal()).unit();
    along = plane.normal().cross(across);
  }

  int size() {
    return origins.size();
  }

  /**
   * Where the edge between two points meets the plane; or with the same point twice, that point.
   * The faces on both sides of an edge get one answer.
   */
  int between(int one, int other) {
    int slot = numbers.indexOf(Edges.key(one, other));
    if (numbers.indexExists(slot)) {
      return numbers.indexGet(slot);
    }
    numbers.indexInsert(slot, Edges.key(one, other), size());
    Vec3 position = places.apply(one).towards(places.apply(other), share(one, other));
    positions.add((float) position.x(), (float) position.y());
    positions.add((float) position.z());
    Vec3 rounded = Vec3.at(positions.buffer, positions.size() - 3);
    flat.add(rounded.dot(across), rounded.dot(along));
    origins.add(one);
    return size() - 1;
  }

  /** How far from one point to another the plane is. */
  double share(int from, int to) {
    double start = plane.height(places.apply(from));
    return from == to ? 0 : start / (start - plane.height(places.apply(to)));
  }

  void copyPosition(int point, float[] into, int start) {
    System.arraycopy(positions.buffer, 3 * point, into, start, 3);
  }

  /** A point of the whole mesh that is in the same shell. */
  int origin(int point) {
    return origins.get(point);
  }

  double u(int point) {
    return flat.buffer[2 * point];
  }

  double v(int point) {
    return flat.buffer[2 * point + 1];
  }

  double distance(int one, int other) {
    double du = u(one) - u(other);
    double dv = v(one) - v(other);
    return Math.sqrt(du * du + dv * dv);
  }

  /**
   * Twice the area of a triangle, positive where it runs anticlockwise as seen from above the
   * plane.
   */
  double turn(int a, int b, int c) {
    return (u(b) - u(a)) * (v(c) - v(a)) - (v(b) - v(a)) * (u(c) - u(a));
  }

  /** How far the way from b to c goes on in the direction from a to b, times both their lengths. */
  double onward(int a, int b, int c) {
    return (u(b) - u(a)) * (u(c) - u(b)) + (v(b) - v(a)) * (v(c) - v(b));
  }
}
