package dev.deckle.shared.geometry.piece;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Boxes;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A mesh's triangles in short runs, each with its box. Neighbours in a file lie near each other, so
 * this skips nearly as much as a tree would, and takes one pass to make. It never changes.
 */
public final class Patches {
  private static final int TRIANGLES = 32;

  private record Patch(Section section, int first, int end) {
    Stream<Triangle> triangles() {
      return IntStream.range(first, end).mapToObj(section::triangle);
    }
  }

  private final Bounds bounds;
  private final List<Patch> patches = new ArrayList<>();

  /** Flat, because a held tool aims through them on every tick. */
  private final float[] boxes;

  public Patches(Mesh mesh) {
    bounds = mesh.bounds();
    boxes = Boxes.empty(mesh.triangleCount() / TRIANGLES + mesh.sections().size());
    for (Section section : mesh.sections()) {
      for (int first = 0; first < section.triangleCount(); first += TRIANGLES) {
        int end = Math.min(first + TRIANGLES, section.triangleCount());
        for (int at = 3 * first; at < 3 * end; at++) {
          Boxes.include(
              boxes, patches.size(), section.vertices(), section.indices()[at] * Section.STRIDE);
        }
        patches.add(new Patch(section, first, end));
      }
    }
  }

  /** How far along the ray the nearest triangle is; infinite where none is within {@code reach}. */
  public double distanceAlong(Ray ray, double reach) {
    double best = Double.POSITIVE_INFINITY;
    for (int number : along(ray, reach)) {
      Patch patch = patches.get(number);
      for (int i = patch.first; i < patch.end; i++) {
        best = Math.min(best, patch.section.triangle(i).distanceAlong(ray));
      }
    }
    return best <= reach ? best : Double.POSITIVE_INFINITY;
  }

  /** The distance to the surface, or {@code reach} where that is less. */
  public double distance(Vec3 point, double reach) {
    if (patches.isEmpty() || bounds.distance(point) >= reach) {
      return reach;
    }
    double[] least = new double[patches.size()];
    int likeliest = 0;
    for (int i = 0; i < least.length; i++) {
      least[i] = Boxes.distance(boxes, i, point);
      likeliest = least[i] < least[likeliest] ? i : likeliest;
    }
    double best = distance(patches.get(likeliest), point, reach);
    for (int i = 0; i < least.length; i++) {
      best = i != likeliest && least[i] < best ? distance(patches.get(i), point, best) : best;
    }
    return best;
  }

  /** The point of the surface that is nearest to another, if it is within {@code reach}. */
  public Optional<Vec3> nearest(Vec3 point, double reach) {
    return where(box -> box.distance(point) < reach)
        .filter(face -> face.bounds().distance(point) < reach)
        .map(face -> face.nearest(point))
        .filter(on -> on.distance(point) < reach)
        .min(Comparator.comparingDouble(point::distance));
  }

  /** Visits each triangle whose own box meets a box, by its section and its number there. */
  public void forEachMeeting(Bounds box, ObjIntConsumer<Section> visit) {
    float[] wanted = new float[Boxes.WIDTH];
    Section.put(wanted, 0, box.min());
    Section.put(wanted, 3, box.max());
    for (int number = 0; number < patches.size(); number++) {
      if (Boxes.areWithin(0, boxes, number, wanted, 0)) {
        Patch patch = patches.get(number);
        for (int i = patch.first; i < patch.end; i++) {
          if (meets(patch.section, i, wanted)) {
            visit.accept(patch.section, i);
          }
        }
      }
    }
  }

  private static boolean meets(Section section, int triangle, float[] box) {
    for (int axis = 0; axis < 3; axis++) {
      float a = section.vertices()[section.indices()[3 * triangle] * Section.STRIDE + axis];
      float b = section.vertices()[section.indices()[3 * triangle + 1] * Section.STRIDE + axis];
      float c = section.vertices()[section.indices()[3 * triangle + 2] * Section.STRIDE + axis];
      if ((a < box[axis] && b < box[axis] && c < box[axis])
          || (a > box[3 + axis] && b > box[3 + axis] && c > box[3 + axis])) {
        return false;
      }
    }
    return true;
  }

  /** The triangles of the patches whose boxes pass a test. */
  Stream<Triangle> where(Predicate<Bounds> test) {
    return IntStream.range(0, patches.size())
        .filter(i -> test.test(Boxes.bounds(boxes, i)))
        .mapToObj(patches::get)
        .flatMap(Patch::triangles);
  }

  /** Asking both ways keeps what is merely behind a sheet outside. */
  boolean contains(Vec3 point) {
    return bounds.distance(point) == 0
        && leaves(Ray.askewFrom(point))
        && leaves(Ray.askewFrom(point).reversed());
  }

  private boolean leaves(Ray ray) {
    return Arrays.stream(along(ray, Double.POSITIVE_INFINITY))
            .mapToObj(patches::get)
            .flatMap(Patch::triangles)
            .mapToInt(face -> face.crossing(ray))
            .sum()
        != 0;
  }

  /** The numbers of the patches whose boxes a ray passes through. */
  private int[] along(Ray ray, double reach) {
    double[] from = {ray.origin().x(), ray.origin().y(), ray.origin().z()};
    double[] pace = {1 / ray.direction().x(), 1 / ray.direction().y(), 1 / ray.direction().z()};
    IntArrayList hit = new IntArrayList();
    for (int patch = 0; patch < patches.size(); patch++) {
      double enter = 0;
      double leave = reach;
      for (int axis = 0; axis < 3 && enter <= leave + 1e-9; axis++) {
        int low = patch * Boxes.WIDTH + axis;
        double near = (boxes[pace[axis] > 0 ? low : low + 3] - from[axis]) * pace[axis];
        double far = (boxes[pace[axis] > 0 ? low + 3 : low] - from[axis]) * pace[axis];
        // A ray that runs along a face gives NaN, which limits nothing here.
        enter = near > enter ? near : enter;
        leave = far < leave ? far : leave;
      }
      if (enter <= leave + 1e-9) {
        hit.add(patch);
      }
    }
    return hit.toArray();
  }

  private static double distance(Patch patch, Vec3 point, double reach) {
    double best = reach;
    for (int i = patch.first; i < patch.end; i++) {
      Triangle face = patch.section.triangle(i);
      if (face.bounds().distance(point) < best) {
        best = Math.min(best, face.nearest(point).distance(point));
      }
    }
    return best;
  }
}
