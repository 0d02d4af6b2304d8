package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Groups;
import dev.deckle.shared.geometry.mesh.Unions;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A closed solid as its edges alone, each between two flat faces. A cut of it is exact, like a cut
 * of a mesh, but no cap need be triangulated, which is what lets a search try thousands. Callers
 * must not write to the arrays.
 */
final class Wireframe {
  /** Three numbers a point. */
  final double[] points;

  /**
   * Four numbers an edge: its start, its end, the face that runs that way, and the face that runs
   * back.
   */
  final int[] edges;

  /** Four numbers a face: its normal, and how far along that it lies. */
  final double[] faces;

  /** How near to a plane a point is in it. */
  final double tolerance;

  Wireframe(double[] points, int[] edges, double[] faces, double tolerance) {
    this.points = points;
    this.edges = edges;
    this.faces = faces;
    this.tolerance = tolerance;
  }

  static Wireframe joined(List<Wireframe> frames) {
    DoubleArrayList points = new DoubleArrayList();
    IntArrayList edges = new IntArrayList();
    DoubleArrayList faces = new DoubleArrayList();
    for (Wireframe frame : frames) {
      for (int i = 0; i < frame.edges.length; i++) {
        edges.add(frame.edges[i] + (i % 4 < 2 ? points.size() / 3 : faces.size() / 4));
      }
      points.add(frame.points);
      faces.add(frame.faces);
    }
    return new Wireframe(
        points.toArray(), edges.toArray(), faces.toArray(), frames.get(0).tolerance);
  }

  int pointCount() {
    return points.length / 3;
  }

  Vec3 point(int point) {
    return new Vec3(points[3 * point], points[3 * point + 1], points[3 * point + 2]);
  }

  Vec3 normal(int face) {
    return new Vec3(faces[4 * face], faces[4 * face + 1], faces[4 * face + 2]);
  }

  Bounds bounds() {
    return Points.bounds(points);
  }

  double volume() {
    double volume = 0;
    for (int at = 0; at < edges.length; at += 4) {
      volume += volumeAt(at);
    }
    return volume;
  }

  /**
   * The length of the edge that starts at a place among the edges, times how sharply it folds
   * inwards; 0 where it does not.
   */
  double creaseAt(int at) {
    int a = 3 * edges[at];
    int b = 3 * edges[at + 1];
    int left = 4 * edges[at + 2];
    int right = 4 * edges[at + 3];
    double x = points[b] - points[a];
    double y = points[b + 1] - points[a + 1];
    double z = points[b + 2] - points[a + 2];
    double turn =
        x * (faces[left + 1] * faces[right + 2] - faces[left + 2] * faces[right + 1])
            + y * (faces[left + 2] * faces[right] - faces[left] * faces[right + 2])
            + z * (faces[left] * faces[right + 1] - faces[left + 1] * faces[right]);
    if (turn > -tolerance) {
      return 0;
    }
    double bend =
        1
            - faces[left] * faces[right]
            - faces[left + 1] * faces[right + 1]
            - faces[left + 2] * faces[right + 2];
    return Math.sqrt((x * x + y * y + z * z) * Math.abs(bend));
  }

  double creases() {
    double creases = 0;
    for (int at = 0; at < edges.length; at += 4) {
      creases += creaseAt(at);
    }
    return creases;
  }

  /**
   * What is below a plane, closed by one more face; null where that is nothing, and itself where
   * that is everything.
   */
  @Nullable Wireframe below(Plane plane) {
    return new Slice(this, plane).run();
  }

  /**
   * Its separate solids, or itself where there would be more than {@code most}. A hole stays with
   * whatever may be round it.
   */
  List<Wireframe> apart(int most) {
    Unions unions = new Unions(pointCount());
    for (int at = 0; at < edges.length; at += 4) {
      unions.join(edges[at], edges[at + 1]);
    }
    Groups groups = unions.groups();
    if (groups.count == 1 || groups.count > 4 * most) {
      return List.of(this);
    }
    double[] volumes = new double[groups.count];
    for (int at = 0; at < edges.length; at += 4) {
      volumes[groups.of[edges[at]]] += volumeAt(at);
    }
    List<Wireframe> surfaces = parted(groups);
    List<Bounds> boxes = surfaces.stream().map(Wireframe::bounds).toList();
    Unions solids = new Unions(groups.count);
    for (int hole = 0; hole < groups.count; hole++) {
      for (int other = 0; volumes[hole] < 0 && other < groups.count; other++) {
        if (boxes.get(hole).meets(boxes.get(other))) {
          solids.join(hole, other);
        }
      }
    }
    Groups whole = solids.groups();
    if (whole.count == 1 || whole.count > most) {
      return List.of(this);
    }
    return whole.count == groups.count
        ? surfaces
        : parted(
            new Groups(
                Arrays.stream(groups.of).map(surface -> whole.of[surface]).toArray(), whole.count));
  }

  private List<Wireframe> parted(Groups groups) {
    int[] places = groups.places();
    int[] sizes = groups.sizes();
    List<Wireframe> frames = new ArrayList<>();
    for (int group = 0; group < groups.count; group++) {
      double[] own = new double[3 * sizes[group]];
      for (int point = 0; point < places.length; point++) {
        if (groups.of[point] == group) {
          System.arraycopy(points, 3 * point, own, 3 * places[point], 3);
        }
      }
      int[] kept = new int[edges.length];
      int size = 0;
      for (int at = 0; at < edges.length; at += 4) {
        if (groups.of[edges[at]] == group) {
          kept[size++] = places[edges[at]];
          kept[size++] = places[edges[at + 1]];
          kept[size++] = edges[at + 2];
          kept[size++] = edges[at + 3];
        }
      }
      frames.add(withUsedFaces(own, Arrays.copyOf(kept, size), null));
    }
    return frames;
  }

  /** Takes over edges that use this frame's faces, and a cap that is numbered after them. */
  Wireframe withUsedFaces(double[] own, int[] kept, @Nullable Plane cap) {
    int[] numbers = new int[faces.length / 4 + 1];
    int count = 0;
    for (int at = 2; at < kept.length; at += at % 2 == 0 ? 1 : 3) {
      if (numbers[kept[at]] == 0) {
        numbers[kept[at]] = ++count;
      }
      kept[at] = numbers[kept[at]] - 1;
    }
    double[] used = new double[4 * count];
    for (int face = 0; face < numbers.length - 1; face++) {
      if (numbers[face] > 0) {
        System.arraycopy(faces, 4 * face, used, 4 * numbers[face] - 4, 4);
      }
    }
    if (cap != null && numbers[numbers.length - 1] > 0) {
      System.arraycopy(numbersOf(cap), 0, used, 4 * numbers[numbers.length - 1] - 4, 4);
    }
    return new Wireframe(own, kept, used, tolerance);
  }

  static double[] numbersOf(Plane face) {
    return new double[] {
      face.normal().x(), face.normal().y(), face.normal().z(), face.point().dot(face.normal())
    };
  }

  /** An edge's share of the pyramids between the origin and its two faces. */
  private double volumeAt(int at) {
    int a = 3 * edges[at];
    int b = 3 * edges[at + 1];
    int left = 4 * edges[at + 2];
    int right = 4 * edges[at + 3];
    double x = points[a + 1] * points[b + 2] - points[a + 2] * points[b + 1];
    double y = points[a + 2] * points[b] - points[a] * points[b + 2];
    double z = points[a] * points[b + 1] - points[a + 1] * points[b];
    return (faces[left + 3] * (faces[left] * x + faces[left + 1] * y + faces[left + 2] * z)
            - faces[right + 3] * (faces[right] * x + faces[right + 1] * y + faces[right + 2] * z))
        / 6;
  }
}
