package dev.deckle.shared.geometry.anchor;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Nearness;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the patches where a mesh touches others, and spreads anchors over each. */
public final class Contacts {
  /** Things that were placed by eye are often this many metres apart. Small ones are given less. */
  public static final double REACH = 0.02;

  /** The surface is looked at in cells, this many to its diagonal. */
  private static final int CELLS = 80;

  /**
   * Anchors are at least this share of the diagonal apart, and this share of their patch's width.
   */
  private static final double APART = 0.08;

  private static final double APART_IN_PATCH = 0.4;
  private static final int REFINEMENTS = 6;

  private record Cell(long x, long y, long z) {}

  private final double diagonal;
  private final double cell;
  private final double reach;
  private final Map<Cell, Vec3> touches = new LinkedHashMap<>();

  private Contacts(double diagonal) {
    this.diagonal = diagonal;
    cell = diagonal / CELLS;
    reach = Math.min(REACH, cell);
  }

  /**
   * Points of its surface, less those that the anchors which it has make needless. All is in one
   * space.
   */
  public static List<Vec3> anchors(Mesh mesh, List<Mesh> supports, List<Vec3> placed) {
    Contacts contacts = new Contacts(mesh.bounds().diagonal());
    if (contacts.cell > 0) {
      supports.stream()
          .map(Nearness::of)
          .forEach(support -> mesh.triangles().forEach(face -> contacts.search(face, support)));
    }
    return contacts.patches().stream()
        .flatMap(patch -> contacts.spread(patch, placed).stream())
        .toList();
  }

  private void search(Triangle face, Nearness support) {
    Vec3 middle = face.a().plus(face.b()).plus(face.c()).times(1.0 / 3);
    double radius =
        Math.max(
            middle.distance(face.a()),
            Math.max(middle.distance(face.b()), middle.distance(face.c())));
    if (support.distance(middle, 2 * (radius + reach)) > radius + reach) {
      return;
    }
    if (radius > cell / 2) {
      halves(face).forEach(half -> search(half, support));
    } else if (!touches.containsKey(cellOf(middle))) {
      // Going to and fro between the two closes in on where they meet.
      Vec3 point = middle;
      for (int i = 0; i < REFINEMENTS; i++) {
        Vec3 opposite = support.nearest(point).orElseThrow();
        point = face.nearest(opposite);
        if (point.distance(opposite) <= reach) {
          touches.put(cellOf(middle), point);
          return;
        }
      }
    }
  }

  private static List<Triangle> halves(Triangle face) {
    Triangle turned =
        Stream.of(
                face,
                new Triangle(face.b(), face.c(), face.a()),
                new Triangle(face.c(), face.a(), face.b()))
            .max(Comparator.comparingDouble(each -> each.a().distance(each.b())))
            .orElseThrow();
    Vec3 middle = turned.a().towards(turned.b(), 0.5);
    return List.of(
        new Triangle(turned.a(), middle, turned.c()), new Triangle(middle, turned.b(), turned.c()));
  }

  private Cell cellOf(Vec3 point) {
    return new Cell(
        Math.round(point.x() / cell), Math.round(point.y() / cell), Math.round(point.z() / cell));
  }

  private List<List<Vec3>> patches() {
    List<List<Vec3>> patches = new ArrayList<>();
    Set<Cell> seen = new HashSet<>();
    for (Cell start : touches.keySet()) {
      if (seen.add(start)) {
        List<Cell> patch = new ArrayList<>(List.of(start));
        for (int i = 0; i < patch.size(); i++) {
          Cell at = patch.get(i);
          for (int way = 0; way < 27; way++) {
            Cell next = new Cell(at.x + way % 3 - 1, at.y + way / 3 % 3 - 1, at.z + way / 9 - 1);
            if (touches.containsKey(next) && seen.add(next)) {
              patch.add(next);
            }
          }
        }
        patches.add(patch.stream().map(each -> requireNonNull(touches.get(each))).toList());
      }
    }
    return patches;
  }

  /**
   * One in the middle of a small patch. In a large one, each goes as far from the others as it can.
   */
  private List<Vec3> spread(List<Vec3> patch, List<Vec3> placed) {
    Vec3 middle = Bounds.around(patch).centre();
    Comparator<Vec3> outwards = Comparator.comparingDouble(middle::distance);
    Vec3 rim = Collections.max(patch, outwards);
    double apart = Math.max(APART * diagonal, APART_IN_PATCH * 2 * rim.distance(middle));
    List<Vec3> taken =
        new ArrayList<>(placed.stream().filter(anchor -> gap(anchor, patch) < 2 * cell).toList());
    int had = taken.size();
    if (had == 0) {
      taken.add(rim.distance(middle) < apart * 0.75 ? Collections.min(patch, outwards) : rim);
    }
    while (true) {
      Vec3 loneliest =
          Collections.max(patch, Comparator.comparingDouble(point -> gap(point, taken)));
      if (gap(loneliest, taken) < apart) {
        return taken.subList(had, taken.size());
      }
      taken.add(loneliest);
    }
  }

  private static double gap(Vec3 point, List<Vec3> others) {
    return others.stream().mapToDouble(point::distance).min().orElseThrow();
  }
}
