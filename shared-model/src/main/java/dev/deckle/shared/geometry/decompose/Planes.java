package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The planes that are worth trying on a part. */
final class Planes {
  private static final double FLAT = 1e-3;

  private final Chunk part;
  private final List<Plane> found = new ArrayList<>();
  private final double near;

  private Planes(Chunk part) {
    this.part = part;
    near = 1e-3 * Math.sqrt(part.hullArea);
  }

  /** Those through some of its reflex edges, and those across each of its axes at some places. */
  static List<Plane> of(Chunk part, int edges, int places) {
    Planes planes = new Planes(part);
    List<Vec3> axes = axes(part.corners);
    for (int at : reflexEdges(part.frame, edges)) {
      planes.through(at);
    }
    for (Vec3 axis : axes) {
      double low = -Points.reach(part.corners, axis.negated());
      double high = Points.reach(part.corners, axis);
      for (int i = 1; i <= places; i++) {
        planes.add(axis.times(low + (high - low) * i / (places + 1)), axis);
      }
    }
    return planes.found;
  }

  /**
   * A plane moved and tilted each way, about the middle of what it cuts, by a share of the part's
   * size.
   */
  static List<Plane> round(Plane plane, Chunk part, double share) {
    Wireframe frame = part.frame;
    Bounds met = Bounds.EMPTY;
    for (int at = 0; at < frame.edges.length; at += 4) {
      double from = plane.height(frame.point(frame.edges[at]));
      double to = plane.height(frame.point(frame.edges[at + 1]));
      if ((from < 0) != (to < 0)) {
        met =
            met.with(
                frame
                    .point(frame.edges[at])
                    .towards(frame.point(frame.edges[at + 1]), from / (from - to)));
      }
    }
    Vec3 normal = plane.normal();
    Vec3 pivot = met.centre().minus(normal.times(plane.height(met.centre())));
    Vec3 shift =
        normal.times(
            share
                * (Points.reach(part.corners, normal)
                    + Points.reach(part.corners, normal.negated())));
    Vec3 across = normal.perpendicular().times(3 * share);
    Vec3 along = normal.cross(across);
    return List.of(
        new Plane(pivot.plus(shift), normal),
        new Plane(pivot.minus(shift), normal),
        new Plane(pivot, normal.plus(across)),
        new Plane(pivot, normal.minus(across)),
        new Plane(pivot, normal.plus(along)),
        new Plane(pivot, normal.minus(along)));
  }

  /** The faces that two parts have in common. */
  static List<Plane> between(Chunk one, Chunk other) {
    Planes planes = new Planes(one);
    double[] faces = one.frame.faces;
    for (int face = 0; face < faces.length / 4; face++) {
      Vec3 normal = one.frame.normal(face);
      if (Math.abs(Points.reach(other.corners, normal.negated()) + faces[4 * face + 3])
          < planes.near) {
        planes.add(normal.times(faces[4 * face + 3]), normal);
      }
    }
    return planes.found;
  }

  private void through(int at) {
    Wireframe frame = part.frame;
    Vec3 start = frame.point(frame.edges[at]);
    Vec3 way = frame.point(frame.edges[at + 1]).minus(start).unit();
    Vec3 left = frame.normal(frame.edges[at + 2]);
    Vec3 right = frame.normal(frame.edges[at + 3]);
    add(start, left.minus(right));
    if (left.dot(right) < 0.9) {
      add(start, left);
      add(start, right);
    }
    for (Vec3 axis : List.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK)) {
      if (Math.abs(axis.dot(way)) < FLAT && Math.abs(axis.dot(left.plus(right).unit())) < 0.9) {
        add(start, axis);
      }
    }
  }

  private void add(Vec3 point, Vec3 normal) {
    Plane plane = new Plane(point, normal);
    for (Plane known : found) {
      if (Math.abs(known.normal().dot(plane.normal())) > 1 - 1e-6
          && Math.abs(known.height(point)) < near) {
        return;
      }
    }
    found.add(plane);
  }

  /** Where some start among the edges, drawn evenly by length times sharpness. */
  private static int[] reflexEdges(Wireframe frame, int wanted) {
    double[] sums = new double[frame.edges.length / 4];
    double sum = 0;
    for (int edge = 0; edge < sums.length; edge++) {
      sum += frame.creaseAt(4 * edge);
      sums[edge] = sum;
    }
    IntArrayList chosen = new IntArrayList();
    for (int edge = 0, drawn = 0; edge < sums.length && sum > 0; edge++) {
      int due = (int) (sums[edge] / sum * wanted + 0.5);
      if (due > drawn) {
        chosen.add(4 * edge);
      }
      drawn = due;
    }
    return chosen.toArray();
  }

  /**
   * The world's axes, and the longest way through some points with the longest at right angles to
   * it.
   */
  private static List<Vec3> axes(double[] corners) {
    List<Vec3> points = Points.unpacked(corners);
    Vec3 middle = Points.bounds(corners).centre();
    Vec3 first = spread(points, middle, Vec3.ZERO);
    Vec3 second = spread(points, middle, first);
    return List.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK, first, second, first.cross(second));
  }

  /** By power iteration. */
  private static Vec3 spread(List<Vec3> points, Vec3 middle, Vec3 taken) {
    Vec3 x = Vec3.ZERO;
    Vec3 y = Vec3.ZERO;
    Vec3 z = Vec3.ZERO;
    for (Vec3 point : points) {
      Vec3 arm = point.minus(middle).without(taken);
      x = x.plus(arm.times(arm.x()));
      y = y.plus(arm.times(arm.y()));
      z = z.plus(arm.times(arm.z()));
    }
    Vec3 way = new Vec3(0.6, 0.5, 0.4);
    for (int i = 0; i < 20; i++) {
      way = new Vec3(x.dot(way), y.dot(way), z.dot(way)).unit();
    }
    return way;
  }
}
