package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Polygons;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Closes the openings of a shell. Openings that lie one inside another get a ring, so that a trunk
 * with no bottom stays hollow.
 */
final class Lids {
  /**
   * Openings share a lid where they are within this share of the larger one's width from its plane.
   */
  private static final double NEARLY_FLAT = 0.15;

  /**
   * An opening whose area is under this share of the square of its length is a crack, as at a
   * T-junction.
   */
  private static final double CRACK = 1e-3;

  private record Opening(IntArrayList loop, List<Vec3> places, Vec3 area, double length) {}

  private final List<Vec3> points;
  private final IntArrayList corners = new IntArrayList();

  private Lids(List<Vec3> points) {
    this.points = points;
  }

  /** Three points to a triangle. */
  static int[] over(List<int[]> loops, List<Vec3> points) {
    Lids lids = new Lids(points);
    Deque<Opening> left =
        loops.stream()
            .map(lids::opening)
            .sorted(Comparator.comparingDouble(each -> -each.area.length()))
            .collect(Collectors.toCollection(ArrayDeque::new));
    while (!left.isEmpty()) {
      Opening widest = left.remove();
      if (isCrack(widest)) {
        lids.zip(widest.loop);
        continue;
      }
      Bounds box = Bounds.around(widest.places);
      Plane plane = new Plane(box.centre(), widest.area.negated());
      List<Opening> group = new ArrayList<>(List.of(widest));
      left.removeIf(
          each ->
              each.area.dot(widest.area) < 0
                  && !isCrack(each)
                  && each.places.stream()
                      .allMatch(
                          place ->
                              box.distance(place) <= NEARLY_FLAT * box.diagonal()
                                  && Math.abs(plane.height(place)) <= NEARLY_FLAT * box.diagonal())
                  && group.add(each));
      lids.cap(group, plane, 1e-6 * box.diagonal());
    }
    return lids.corners.toArray();
  }

  private static boolean isCrack(Opening opening) {
    return opening.area.length() <= CRACK * opening.length * opening.length;
  }

  private Opening opening(int[] loop) {
    List<Vec3> places = Arrays.stream(loop).mapToObj(points::get).toList();
    return new Opening(
        IntArrayList.from(loop),
        places,
        Polygons.areaNormal(places).times(0.5),
        IntStream.range(0, loop.length)
            .mapToDouble(i -> places.get(i).distance(places.get((i + 1) % loop.length)))
            .sum());
  }

  private void cap(List<Opening> group, Plane plane, double tolerance) {
    // The rim only ever measures a point against itself here, so the points need not lie in the
    // plane.
    Rim rim = new Rim(points::get, plane, tolerance);
    Edges open = new Edges();
    for (Opening opening : group) {
      for (int i = 0; i < opening.loop.size(); i++) {
        int from = opening.loop.get(i);
        int to = opening.loop.get((i + 1) % opening.loop.size());
        open.add(rim.between(to, to), rim.between(from, from));
      }
    }
    Arrays.stream(Cap.fill(rim, Outlines.of(rim, open, 1, point -> 0)))
        .map(rim::origin)
        .forEach(corners::add);
  }

  /** Goes round and round, taking off each corner that is thinner than its neighbours. */
  private void zip(IntArrayList loop) {
    IntArrayList rest = loop;
    while (rest.size() >= 3) {
      IntArrayList ring = rest;
      int size = ring.size();
      double[] areas =
          IntStream.range(0, size)
              .mapToDouble(
                  i ->
                      new Triangle(
                              points.get(ring.get((i + size - 1) % size)),
                              points.get(ring.get(i)),
                              points.get(ring.get((i + 1) % size)))
                          .area())
              .toArray();
      double thin =
          2 * Arrays.stream(areas).min().orElseThrow()
              + 1e-6 * Arrays.stream(areas).max().orElseThrow();
      rest = new IntArrayList(size);
      boolean firstTaken = false;
      for (int i = 0, lastTaken = -2; i < size; i++) {
        if (areas[i] <= thin
            && i != lastTaken + 1
            && !(firstTaken && i == size - 1)
            && size - i + rest.size() >= 3) {
          corners.add(ring.get((i + 1) % size), ring.get(i), ring.get((i + size - 1) % size));
          firstTaken |= i == 0;
          lastTaken = i;
        } else {
          rest.add(ring.get(i));
        }
      }
    }
  }
}
