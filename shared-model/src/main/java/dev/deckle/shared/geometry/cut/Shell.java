package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Groups;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Polygons;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One connected surface of a model, as bare positions, which can be made watertight. */
public final class Shell {
  private final List<Vec3> points;
  private final int[] corners;
  private final List<int[]> openings;

  private Shell(List<Vec3> points, int[] corners) {
    this.points = points;
    this.corners = corners;
    openings = Loops.roundOpenings(corners);
  }

  /** Faces with no area between their points are left out, and so are repeats. */
  public static List<Shell> allOf(Mesh mesh) {
    Welded surface = Welded.of(mesh);
    Groups shells = surface.shells();
    int[] places = shells.places();
    List<List<Vec3>> points =
        Stream.<List<Vec3>>generate(ArrayList::new).limit(shells.count).toList();
    for (int point = 0; point < places.length; point++) {
      points.get(shells.of[point]).add(surface.point(point));
    }
    IntArrayList[] corners =
        Stream.generate(IntArrayList::new).limit(shells.count).toArray(IntArrayList[]::new);
    for (int point : distinct(surface.corners(), false)) {
      corners[shells.of[point]].add(places[point]);
    }
    return IntStream.range(0, shells.count)
        .filter(shell -> !corners[shell].isEmpty())
        .mapToObj(shell -> new Shell(points.get(shell), corners[shell].toArray()))
        .toList();
  }

  public List<Vec3> points() {
    return points;
  }

  /** Three points to a triangle. Callers must not write to it. */
  public int[] corners() {
    return corners;
  }

  public Stream<Triangle> triangles() {
    return IntStream.range(0, corners.length / 3).mapToObj(this::triangle);
  }

  public Triangle triangle(int index) {
    return new Triangle(
        points.get(corners[3 * index]),
        points.get(corners[3 * index + 1]),
        points.get(corners[3 * index + 2]));
  }

  public boolean isOpen() {
    return !openings.isEmpty();
  }

  /** Whether it is too open to have an inside, as the cut judges it. */
  public boolean isSheet() {
    return isOpen()
        && openings.stream()
                .mapToDouble(
                    loop ->
                        Polygons.areaNormal(Arrays.stream(loop).mapToObj(points::get).toList())
                                .length()
                            / 2)
                .sum()
            > Shells.SHEET_OPENNESS * area();
  }

  public double area() {
    return triangles().mapToDouble(Triangle::area).sum();
  }

  /** Negative where it faces inwards. */
  public double volume() {
    return triangles().mapToDouble(face -> face.volumeFrom(points.get(0))).sum();
  }

  public Shell flipped() {
    return new Shell(
        points,
        IntStream.range(0, corners.length).map(i -> corners[corners.length - 1 - i]).toArray());
  }

  /** With a lid on each opening. */
  public Shell filled() {
    if (!isOpen()) {
      return this;
    }
    IntArrayList all = IntArrayList.from(corners);
    all.add(Lids.over(openings, points));
    return new Shell(points, all.toArray());
  }

  /**
   * A closed wall with this surface down its middle. A face that is drawn from both sides counts
   * once.
   */
  public Shell thickened(double thickness) {
    Shell single = new Shell(points, distinct(corners, true));
    Vec3[] normals = new Vec3[points.size()];
    Arrays.fill(normals, Vec3.ZERO);
    for (int i = 0; i < single.corners.length; i++) {
      Vec3 normal = single.triangle(i / 3).normal();
      Vec3 sum = normals[single.corners[i]];
      normals[single.corners[i]] =
          sum.plus(sum.dot(normal) < -0.9 * sum.length() ? normal.negated() : normal);
    }
    int back = points.size();
    List<Vec3> both =
        IntStream.range(0, 2 * back)
            .mapToObj(
                i ->
                    points
                        .get(i % back)
                        .plus(
                            normals[i % back]
                                .unit()
                                .times(i < back ? thickness / 2 : -thickness / 2)))
            .toList();
    IntArrayList all = IntArrayList.from(single.corners);
    for (int i = single.corners.length - 1; i >= 0; i--) {
      all.add(back + single.corners[i]);
    }
    for (int[] loop : single.openings) {
      for (int i = 0; i < loop.length; i++) {
        int next = loop[(i + 1) % loop.length];
        all.add(next, loop[i], back + loop[i], next, back + loop[i], back + next);
      }
    }
    return new Shell(both, all.toArray());
  }

  private static int[] distinct(int[] corners, boolean eitherWay) {
    record Face(int lowest, int next, int last) {}
    Set<Face> seen = new HashSet<>();
    IntArrayList kept = new IntArrayList(corners.length);
    for (int at = 0; at < corners.length; at += 3) {
      int first =
          corners[at] < Math.min(corners[at + 1], corners[at + 2])
              ? 0
              : corners[at + 1] < corners[at + 2] ? 1 : 2;
      int a = corners[at + first];
      int b = corners[at + (first + 1) % 3];
      int c = corners[at + (first + 2) % 3];
      if (a != b
          && b != c
          && c != a
          && seen.add(eitherWay && c < b ? new Face(a, c, b) : new Face(a, b, c))) {
        kept.add(a, b);
        kept.add(c);
      }
    }
    return kept.toArray();
  }
}
