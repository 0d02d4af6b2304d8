package dev.deckle.shared.geometry.cut;

import dev.deckle.shared.geometry.mesh.OpenEdges;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Welding;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import earcut4j.Earcut;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Fills the loops that a cut leaves in its plane: outlines, their holes, and islands in those. */
final class Cap {
  /** A loop, whose area is positive for an outline and negative for a hole. */
  private record Ring(List<Integer> points, double area) {}

  private final Welding welding;
  private final Vec3 outward;
  private final Vec3 across;
  private final Vec3 along;
  private final SectionBuilder out;
  private final Map<Integer, Integer> vertices = new HashMap<>();

  Cap(Welding welding, Vec3 outward, SectionBuilder out) {
    this.welding = welding;
    this.outward = outward;
    this.out = out;
    across = outward.perpendicular();
    along = outward.cross(across);
  }

  void fill(List<List<Integer>> loops) {
    List<Ring> rings =
        loops.stream()
            .map(loop -> new Ring(loop, area(loop)))
            .sorted(Comparator.comparingDouble(ring -> Math.abs(ring.area)))
            .toList();
    Map<Integer, List<Ring>> holes = new HashMap<>();
    for (int i = 0; i < rings.size(); i++) {
      Ring ring = rings.get(i);
      OptionalInt owner =
          ring.area >= 0
              ? OptionalInt.empty()
              : IntStream.range(i + 1, rings.size())
                  .filter(larger -> surrounds(rings.get(larger), ring))
                  .findFirst();
      if (owner.isPresent()) {
        holes.computeIfAbsent(owner.getAsInt(), none -> new ArrayList<>()).add(ring);
      } else {
        fill(ring, holes.getOrDefault(i, List.of()));
      }
    }
  }

  private void fill(Ring outline, List<Ring> holes) {
    List<Integer> points = new ArrayList<>(outline.points);
    int[] holeStarts = new int[holes.size()];
    for (int i = 0; i < holeStarts.length; i++) {
      holeStarts[i] = points.size();
      points.addAll(holes.get(i).points);
    }
    double[] flat =
        points.stream().flatMapToDouble(point -> DoubleStream.of(u(point), v(point))).toArray();
    List<Integer> corners = Earcut.earcut(flat, holeStarts, 2).stream().map(points::get).toList();

    OpenEdges unfilled = new OpenEdges();
    for (Ring ring : Lists.plus(holes, outline)) {
      for (int i = 0; i < ring.points.size(); i++) {
        unfilled.add(ring.points.get(i), ring.points.get((i + 1) % ring.points.size()));
      }
    }
    List<List<Integer>> triangles = new ArrayList<>();
    for (int i = 0; i < corners.size(); i += 3) {
      // Earcut always winds anticlockwise; a shell that is inside out needs the reverse.
      List<Integer> triangle =
          outline.area >= 0
              ? corners.subList(i, i + 3)
              : List.of(corners.get(i), corners.get(i + 2), corners.get(i + 1));
      triangles.add(triangle);
      for (int k = 0; k < 3; k++) {
        unfilled.add(triangle.get((k + 1) % 3), triangle.get(k));
      }
    }
    stitch(triangles, unfilled.loops());
  }

  /**
   * Earcut skips points on a straight line, which would leave T-junctions. Each skipped run shows
   * as a gap with no area; the triangle beside it is split to take the points in.
   */
  private void stitch(List<List<Integer>> triangles, List<List<Integer>> gaps) {
    Map<OpenEdges.Edge, List<Integer>> skipped = new LinkedHashMap<>();
    for (List<Integer> gap : gaps) {
      List<Integer> run = new ArrayList<>(gap);
      Collections.rotate(run, -1 - longestEdge(gap));
      if (skipped.putIfAbsent(new OpenEdges.Edge(run.get(0), run.get(run.size() - 1)), run)
          != null) {
        fan(run);
      }
    }
    Deque<List<Integer>> pending = new ArrayDeque<>(triangles);
    while (!pending.isEmpty()) {
      List<Integer> triangle = pending.pop();
      if (!split(triangle, skipped, pending)) {
        fan(triangle);
      }
    }
    skipped.values().forEach(this::fan);
  }

  private static boolean split(
      List<Integer> triangle,
      Map<OpenEdges.Edge, List<Integer>> skipped,
      Deque<List<Integer>> pending) {
    for (int k = 0; k < 3; k++) {
      List<Integer> run =
          skipped.remove(new OpenEdges.Edge(triangle.get(k), triangle.get((k + 1) % 3)));
      if (run != null) {
        for (int i = 1; i < run.size(); i++) {
          pending.push(List.of(run.get(i - 1), run.get(i), triangle.get((k + 2) % 3)));
        }
        return true;
      }
    }
    return false;
  }

  private int longestEdge(List<Integer> loop) {
    return IntStream.range(0, loop.size())
        .boxed()
        .max(
            Comparator.comparingDouble(
                i ->
                    welding
                        .point(loop.get(i))
                        .distance(welding.point(loop.get((i + 1) % loop.size())))))
        .orElseThrow();
  }

  private void fan(List<Integer> points) {
    for (int i = 2; i < points.size(); i++) {
      out.triangle(vertex(points.get(0)), vertex(points.get(i - 1)), vertex(points.get(i)));
    }
  }

  private int vertex(int point) {
    return vertices.computeIfAbsent(
        point, id -> out.vertex(welding.point(id), outward, u(id), v(id)));
  }

  private double area(List<Integer> loop) {
    Vec3 first = welding.point(loop.get(0));
    double twice = 0;
    for (int i = 2; i < loop.size(); i++) {
      twice +=
          welding
              .point(loop.get(i - 1))
              .minus(first)
              .cross(welding.point(loop.get(i)).minus(first))
              .dot(outward);
    }
    return twice / 2;
  }

  private boolean surrounds(Ring outline, Ring hole) {
    // The middle of an edge, because a hole may touch its outline at a corner.
    Vec3 probe = welding.point(hole.points.get(0)).towards(welding.point(hole.points.get(1)), 0.5);
    double x = probe.dot(across);
    double y = probe.dot(along);
    boolean inside = false;
    for (int i = 0; i < outline.points.size(); i++) {
      int a = outline.points.get(i);
      int b = outline.points.get((i + 1) % outline.points.size());
      if ((v(a) > y) != (v(b) > y) && x < u(a) + (u(b) - u(a)) * (y - v(a)) / (v(b) - v(a))) {
        inside = !inside;
      }
    }
    return inside && outline.area > 0;
  }

  private double u(int point) {
    return welding.point(point).dot(across);
  }

  private double v(int point) {
    return welding.point(point).dot(along);
  }
}
