package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.BoxTree;
import dev.deckle.shared.geometry.mesh.Boxes;
import dev.deckle.shared.geometry.mesh.Groups;
import dev.deckle.shared.geometry.mesh.Nearness;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Measures between the shells of a mesh. Nothing is worked out until it is asked for, since most
 * cuts ask nothing.
 */
final class ShellGaps {
  /** How many of a floating shell's corners are tried when its neighbour is looked for. */
  private static final int SAMPLES = 16;

  private final Welded surface;
  private final Groups points;
  private final double reach;
  private final @Nullable Nearness[] skins;
  private int @Nullable [][] corners;
  private float @Nullable [] boxes;

  /** Shells that come within {@code reach} touch. */
  ShellGaps(Welded surface, Groups points, double reach) {
    this.surface = surface;
    this.points = points;
    this.reach = reach;
    skins = new Nearness[points.count];
  }

  boolean touch(int one, int other) {
    return one != other
        && Boxes.areWithin(reach, boxes(), one, boxes(), other)
        && skin(one).isWithin(reach, skin(other));
  }

  /** The pairs among some shells that touch. */
  IntArrayList touchingAmong(BitSet shells) {
    IntArrayList links = new IntArrayList();
    if (shells.cardinality() > 1) {
      BoxTree tree = new BoxTree(boxes(), shells.stream().toArray());
      tree.anyPair(
          tree,
          reach,
          (one, other) -> {
            if (one < other && touch(one, other)) {
              links.add(one, other);
            }
            return false;
          });
    }
    return links;
  }

  /**
   * For each group whose shells are wanted, a pair: one of its shells, and the nearest shell of
   * another group.
   */
  int[] nearestLinks(Groups groups, IntPredicate wanted) {
    BoxTree tree = new BoxTree(boxes(), IntStream.range(0, points.count).toArray());
    double[] gaps = new double[groups.count];
    Arrays.fill(gaps, Double.POSITIVE_INFINITY);
    int[] links = new int[2 * groups.count];
    Arrays.fill(links, -1);
    for (int shell : IntStream.range(0, points.count).filter(wanted).toArray()) {
      int group = groups.of[shell];
      int[] own = corners()[shell];
      for (int i = 0; i < own.length; i += Math.max(1, own.length / SAMPLES)) {
        Vec3 point = Vec3.at(surface.points, own[i]);
        double best = gaps[group];
        BoxTree.Nearest found =
            tree.nearest(
                point,
                best,
                other -> groups.of[other] == group ? best : skin(other).distance(point, best));
        if (found.thing() >= 0) {
          gaps[group] = found.distance();
          links[2 * group] = shell;
          links[2 * group + 1] = found.thing();
        }
      }
    }
    return Arrays.stream(links).filter(shell -> shell >= 0).toArray();
  }

  double area(int shell) {
    int[] own = corners()[shell];
    double area = 0;
    for (int i = 0; i < own.length; i += 3) {
      area +=
          new Triangle(
                  Vec3.at(surface.points, own[i]),
                  Vec3.at(surface.points, own[i + 1]),
                  Vec3.at(surface.points, own[i + 2]))
              .area();
    }
    return area;
  }

  private Nearness skin(int shell) {
    Nearness skin = skins[shell];
    if (skin == null) {
      skin = new Nearness(surface.points, corners()[shell]);
      skins[shell] = skin;
    }
    return skin;
  }

  /** For each shell, where the position of each corner starts. */
  private int[][] corners() {
    if (corners == null) {
      int[] all = surface.corners();
      int[] counts = new int[points.count];
      for (int point : all) {
        counts[points.of[point]]++;
      }
      int[][] shared = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
      Arrays.fill(counts, 0);
      for (int point : all) {
        shared[points.of[point]][counts[points.of[point]]++] = 3 * point;
      }
      corners = shared;
    }
    return corners;
  }

  private float[] boxes() {
    if (boxes == null) {
      float[] grown = Boxes.empty(points.count);
      for (int point = 0; point < points.of.length; point++) {
        Boxes.include(grown, points.of[point], surface.points, 3 * point);
      }
      boxes = grown;
    }
    return boxes;
  }
}
