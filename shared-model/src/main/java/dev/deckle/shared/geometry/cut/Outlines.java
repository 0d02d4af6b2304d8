package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.BoxTree;
import dev.deckle.shared.geometry.mesh.Boxes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts the edges that a cut leaves open into outlines, each with its holes. */
final class Outlines {
  /**
   * A gap is bridged where it is under this share of the chain beside it, as where a trunk has no
   * bottom.
   */
  private static final double WIDEST_GAP = 0.2;

  /** With more chains than this, each is only closed on itself. */
  private static final int MOST_CHAINS_TO_JOIN = 200;

  private static final int PROBES = 5;

  /** One loop. Its area is positive where it runs anticlockwise. */
  static final class Ring {
    final int[] points;
    final double area;
    final List<Ring> holes = new ArrayList<>();

    Ring(int[] points, double area) {
      this.points = points;
      this.area = area;
    }
  }

  private final Rim rim;
  private final IntUnaryOperator shellOf;

  private Outlines(Rim rim, IntUnaryOperator shellOf) {
    this.rim = rim;
    this.shellOf = shellOf;
  }

  /**
   * The outlines. A hole that is in none is given as one too, so that every loop is filled.
   *
   * @param sense 1 where outlines run anticlockwise, and -1 where holes do
   * @param shellOf the shell that each of the rim's points came from
   */
  static List<Ring> of(Rim rim, Edges open, int sense, IntUnaryOperator shellOf) {
    // Where outlines meet at a point, the sharpest turn inwards keeps each to itself.
    Loops loops =
        new Loops(
            open,
            (from, at, to) ->
                sense * StrictMath.atan2(rim.turn(from, at, to), rim.onward(from, at, to)));
    Outlines outlines = new Outlines(rim, shellOf);
    return outlines.nested(
        Stream.concat(loops.closed.stream(), outlines.bridged(loops.chains()).stream())
            .map(outlines::ring)
            .toList(),
        sense);
  }

  private Ring ring(int[] loop) {
    double twice = 0;
    for (int i = 2; i < loop.length; i++) {
      twice += rim.turn(loop[0], loop[i - 1], loop[i]);
    }
    return new Ring(loop, twice / 2);
  }

  private List<Ring> nested(List<Ring> rings, int sense) {
    if (rings.stream().allMatch(ring -> ring.area * sense >= 0)) {
      return rings;
    }
    float[] boxes = Boxes.empty(rings.size());
    for (int i = 0; i < rings.size(); i++) {
      for (int point : rings.get(i).points) {
        Boxes.include(boxes, i, new float[] {(float) rim.u(point), (float) rim.v(point), 0}, 0);
      }
    }
    IntPredicate isHole = i -> rings.get(i).area * sense < 0;
    @Nullable Ring[] owners = new Ring[rings.size()];
    new BoxTree(boxes, IntStream.range(0, rings.size()).filter(isHole).toArray())
        .anyPair(
            new BoxTree(boxes, IntStream.range(0, rings.size()).filter(isHole.negate()).toArray()),
            0,
            (hole, outline) -> {
              if (isBetterOwner(rings.get(outline), owners[hole], rings.get(hole))) {
                owners[hole] = rings.get(outline);
              }
              return false;
            });
    List<Ring> outlines = new ArrayList<>();
    for (int i = 0; i < owners.length; i++) {
      Ring owner = owners[i];
      (owner == null ? outlines : owner.holes).add(rings.get(i));
    }
    return outlines;
  }

  /**
   * Where shells overlap, a hole belongs to its own shell's outline. Otherwise it is the smallest
   * round it.
   */
  private boolean isBetterOwner(Ring outline, @Nullable Ring known, Ring hole) {
    boolean better =
        known == null
            || (isOfOneShell(outline, hole) == isOfOneShell(known, hole)
                ? Math.abs(outline.area) < Math.abs(known.area)
                : isOfOneShell(outline, hole));
    return better && Math.abs(outline.area) > Math.abs(hole.area) && surrounds(outline, hole);
  }

  private boolean isOfOneShell(Ring one, Ring other) {
    return shellOf.applyAsInt(one.points[0]) == shellOf.applyAsInt(other.points[0]);
  }

  /** The middles of a few edges vote, because a hole may touch its outline. */
  private boolean surrounds(Ring outline, Ring hole) {
    int votes = 0;
    for (int probe = 0; probe < PROBES; probe++) {
      int i = probe * hole.points.length / PROBES;
      int from = hole.points[i];
      int to = hole.points[(i + 1) % hole.points.length];
      votes += holds(outline, (rim.u(from) + rim.u(to)) / 2, (rim.v(from) + rim.v(to)) / 2) ? 1 : 0;
    }
    return votes > PROBES / 2;
  }

  private boolean holds(Ring outline, double u, double v) {
    boolean inside = false;
    int a = outline.points[outline.points.length - 1];
    for (int b : outline.points) {
      if ((rim.v(a) > v) != (rim.v(b) > v)
          && u < rim.u(a) + (rim.u(b) - rim.u(a)) * (v - rim.v(a)) / (rim.v(b) - rim.v(a))) {
        inside = !inside;
      }
      a = b;
    }
    return inside;
  }

  /** The loops that chains of one shell make, once each runs on to the nearest start. */
  private List<int[]> bridged(List<int[]> chains) {
    List<int[]> loops = new ArrayList<>();
    Deque<int[]> left = new ArrayDeque<>(chains);
    while (!left.isEmpty()) {
      int[] first = left.pop();
      IntArrayList loop = IntArrayList.from(first);
      double gaps = 0;
      double length = length(first);
      while (true) {
        int end = loop.get(loop.size() - 1);
        int[] next =
            left.stream()
                .limit(chains.size() > MOST_CHAINS_TO_JOIN ? 0 : chains.size())
                .filter(
                    chain ->
                        shellOf.applyAsInt(chain[0]) == shellOf.applyAsInt(end)
                            && rim.distance(end, chain[0]) < rim.distance(end, first[0]))
                .min(Comparator.comparingDouble(chain -> rim.distance(end, chain[0])))
                .orElse(null);
        gaps += rim.distance(end, next == null ? first[0] : next[0]);
        if (next == null) {
          break;
        }
        left.remove(next);
        loop.add(next);
        length += length(next);
      }
      if (gaps < WIDEST_GAP * length) {
        loops.add(loop.toArray());
      }
    }
    return loops;
  }

  private double length(int[] chain) {
    return IntStream.range(1, chain.length)
        .mapToDouble(i -> rim.distance(chain[i - 1], chain[i]))
        .sum();
  }
}
