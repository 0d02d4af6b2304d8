package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.mesh.Boxes;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A mesh's triangles in short runs, each with its box. Neighbours in a file lie near each other, so
 * this skips nearly as much as a tree would, and takes one pass to make. It never changes.
 */
public final class Patches {
  private static final int TRIANGLES = 32;

  /** Along no axis and no diagonal, so that it is unlikely to run through an edge. */
  private static final Vec3 ASKEW = new Vec3(0.3713, 0.7559, 0.5392).unit();

  private record Patch(Section section, int first, int end, Bounds box) {
    Stream<Triangle> triangles() {
      return IntStream.range(first, end).mapToObj(section::triangle);
    }
  }

  private final Bounds bounds;
  private final List<Patch> patches = new ArrayList<>();

  public Patches(Mesh mesh) {
    bounds = mesh.bounds();
    float[] boxes = Boxes.empty(mesh.triangleCount() / TRIANGLES + mesh.sections().size());
    for (Section section : mesh.sections()) {
      for (int first = 0; first < section.triangleCount(); first += TRIANGLES) {
        int end = Math.min(first + TRIANGLES, section.triangleCount());
        for (int at = 3 * first; at < 3 * end; at++) {
          Boxes.include(
              boxes, patches.size(), section.vertices(), section.indices()[at] * Section.STRIDE);
        }
        patches.add(new Patch(section, first, end, Boxes.bounds(boxes, patches.size())));
      }
    }
  }

  /** How far along the ray the nearest triangle is; infinite for a miss. */
  public double distanceAlong(Ray ray) {
    return bounds.isHitBy(ray)
        ? along(ray)
            .mapToDouble(face -> face.distanceAlong(ray))
            .min()
            .orElse(Double.POSITIVE_INFINITY)
        : Double.POSITIVE_INFINITY;
  }

  /** The distance to the surface, or {@code reach} where that is less. */
  public double distance(Vec3 point, double reach) {
    if (patches.isEmpty() || bounds.distance(point) >= reach) {
      return reach;
    }
    double[] least = new double[patches.size()];
    int likeliest = 0;
    for (int i = 0; i < least.length; i++) {
      least[i] = patches.get(i).box.distance(point);
      likeliest = least[i] < least[likeliest] ? i : likeliest;
    }
    double best = distance(patches.get(likeliest), point, reach);
    for (int i = 0; i < least.length; i++) {
      best = i != likeliest && least[i] < best ? distance(patches.get(i), point, best) : best;
    }
    return best;
  }

  /** The triangles of the patches whose boxes pass a test. */
  Stream<Triangle> where(Predicate<Bounds> test) {
    return patches.stream().filter(patch -> test.test(patch.box)).flatMap(Patch::triangles);
  }

  /** Asking both ways keeps what is merely behind a sheet outside. */
  boolean contains(Vec3 point) {
    return bounds.distance(point) == 0
        && leaves(new Ray(point, ASKEW))
        && leaves(new Ray(point, ASKEW.negated()));
  }

  private boolean leaves(Ray ray) {
    return along(ray)
            .filter(face -> Double.isFinite(face.distanceAlong(ray)))
            .mapToDouble(face -> Math.signum(face.normal().dot(ray.direction())))
            .sum()
        != 0;
  }

  private Stream<Triangle> along(Ray ray) {
    return where(box -> box.isHitBy(ray));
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
