package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds things by their {@link Boxes}. It only branches where it is searched, so it belongs to one
 * thread.
 */
public final class BoxTree {
  /** A question about one thing from each of two trees. */
  @FunctionalInterface
  public interface PairTest {
    boolean holds(int one, int other);
  }

  /** The nearest thing, or -1 where none was within reach. */
  public record Nearest(int thing, double distance) {}

  private static final int LEAF = 6;

  private final float[] boxes;
  private final int[] order;
  private final Branch root;

  /** Takes over {@code things}, which are the numbers of the boxes that it holds. */
  public BoxTree(float[] boxes, int[] things) {
    this.boxes = boxes;
    order = things;
    root = new Branch(0, things.length);
  }

  /** Tries pairs whose boxes come within some distance, until one passes. */
  public boolean anyPair(BoxTree other, double reach, PairTest test) {
    return anyPair(root, other, other.root, reach, test);
  }

  /** {@code distance} measures to a thing itself, which is never nearer than its box. */
  public Nearest nearest(Vec3 point, double reach, IntToDoubleFunction distance) {
    return nearest(root, point, distance, new Nearest(-1, reach));
  }

  /** Adds up a number for each thing that a ray may hit. */
  public int sumAlong(Ray ray, IntUnaryOperator count) {
    return order.length == 0 ? 0 : sumAlong(root, ray, count);
  }

  private int sumAlong(Branch branch, Ray ray, IntUnaryOperator count) {
    if (!Boxes.bounds(branch.box, 0).isHitBy(ray)) {
      return 0;
    }
    return branch.isLeaf()
        ? Arrays.stream(order, branch.from, branch.to).map(count).sum()
        : sumAlong(branch.halves()[0], ray, count) + sumAlong(branch.halves()[1], ray, count);
  }

  private Nearest nearest(Branch branch, Vec3 point, IntToDoubleFunction distance, Nearest known) {
    if (Boxes.distance(branch.box, 0, point) >= known.distance) {
      return known;
    }
    if (branch.isLeaf()) {
      Nearest best = known;
      for (int i = branch.from; i < branch.to; i++) {
        if (Boxes.distance(boxes, order[i], point) < best.distance) {
          double found = distance.applyAsDouble(order[i]);
          best = found < best.distance ? new Nearest(order[i], found) : best;
        }
      }
      return best;
    }
    Branch[] halves = branch.halves();
    int first =
        Boxes.distance(halves[0].box, 0, point) <= Boxes.distance(halves[1].box, 0, point) ? 0 : 1;
    return nearest(
        halves[1 - first], point, distance, nearest(halves[first], point, distance, known));
  }

  private boolean anyPair(Branch mine, BoxTree other, Branch theirs, double reach, PairTest test) {
    if (!Boxes.areWithin(reach, mine.box, 0, theirs.box, 0)) {
      return false;
    }
    if (!mine.isLeaf() && (theirs.isLeaf() || mine.girth() >= theirs.girth())) {
      return anyPair(mine.halves()[0], other, theirs, reach, test)
          || anyPair(mine.halves()[1], other, theirs, reach, test);
    }
    if (!theirs.isLeaf()) {
      return anyPair(mine, other, theirs.halves()[0], reach, test)
          || anyPair(mine, other, theirs.halves()[1], reach, test);
    }
    for (int i = mine.from; i < mine.to; i++) {
      for (int k = theirs.from; k < theirs.to; k++) {
        if (Boxes.areWithin(reach, boxes, order[i], other.boxes, other.order[k])
            && test.holds(order[i], other.order[k])) {
          return true;
        }
      }
    }
    return false;
  }

  private final class Branch {
    final int from;
    final int to;
    final float[] box = Boxes.empty(1);
    private Branch @Nullable [] halves;

    Branch(int from, int to) {
      this.from = from;
      this.to = to;
      for (int i = from; i < to; i++) {
        Boxes.include(box, 0, boxes, order[i] * Boxes.WIDTH);
        Boxes.include(box, 0, boxes, order[i] * Boxes.WIDTH + 3);
      }
    }

    boolean isLeaf() {
      return to - from <= LEAF;
    }

    double girth() {
      return extent(0) + extent(1) + extent(2);
    }

    /** Parted at the mean along its longest side. */
    Branch[] halves() {
      if (halves == null) {
        int axis = extent(0) >= Math.max(extent(1), extent(2)) ? 0 : extent(1) >= extent(2) ? 1 : 2;
        double mean = 0;
        for (int i = from; i < to; i++) {
          mean += place(order[i], axis) / (to - from);
        }
        int middle = from;
        for (int i = from; i < to; i++) {
          int thing = order[i];
          if (place(thing, axis) < mean) {
            order[i] = order[middle];
            order[middle++] = thing;
          }
        }
        int parting = middle == from || middle == to ? (from + to) >>> 1 : middle;
        halves = new Branch[] {new Branch(from, parting), new Branch(parting, to)};
      }
      return halves;
    }

    private double extent(int axis) {
      return (double) box[3 + axis] - box[axis];
    }

    private double place(int thing, int axis) {
      return (double) boxes[thing * Boxes.WIDTH + axis] + boxes[thing * Boxes.WIDTH + 3 + axis];
    }
  }
}
