package dev.deckle.shared.geometry.hull;

import com.github.quickhull3d.InternalErrorException;
import com.github.quickhull3d.Point3d;
import com.github.quickhull3d.QuickHull3D;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A convex solid with its faces worked out, which can be drawn, measured and clipped. */
public record Convex(List<Vec3> points, List<Triangle> faces) {
  /** How thick a hull round something flat is made, in metres. */
  private static final double SHEET_THICKNESS = 0.01;

  /** Empty where the points have no volume between them. */
  public static Optional<Convex> around(List<Vec3> points) {
    QuickHull3D hull = new QuickHull3D();
    try {
      hull.build(
          points.stream()
              .distinct()
              .map(p -> new Point3d(p.x(), p.y(), p.z()))
              .toArray(Point3d[]::new));
    } catch (IllegalArgumentException | InternalErrorException flat) {
      return Optional.empty();
    }
    List<Vec3> corners =
        Arrays.stream(hull.getVertices()).map(p -> new Vec3(p.x, p.y, p.z)).toList();
    List<Triangle> faces = new ArrayList<>();
    for (int[] face : hull.getFaces()) {
      for (int i = 2; i < face.length; i++) {
        faces.add(
            new Triangle(corners.get(face[0]), corners.get(face[i - 1]), corners.get(face[i])));
      }
    }
    return Optional.of(new Convex(corners, List.copyOf(faces)));
  }

  /** As {@link #around}, but gives a flat or thin set of points some thickness. */
  public static Convex wrapping(List<Vec3> points) {
    List<Vec3> pad = Bounds.centred(Vec3.ONE.times(SHEET_THICKNESS)).corners();
    return around(points)
        .or(() -> around(points.stream().flatMap(point -> pad.stream().map(point::plus)).toList()))
        .or(
            () ->
                around(
                    Bounds.around(points).corners().stream()
                        .flatMap(point -> pad.stream().map(point::plus))
                        .toList()))
        .orElseThrow();
  }

  public double volume() {
    return faces.stream().mapToDouble(face -> face.volumeFrom(points.get(0))).sum();
  }

  /** The centre of mass of several solids of one density. */
  public static Vec3 centroid(List<Convex> solids) {
    Vec3 moment = Vec3.ZERO;
    double total = 0;
    for (Convex solid : solids) {
      Vec3 apex = solid.points.get(0);
      for (Triangle face : solid.faces) {
        double volume = face.volumeFrom(apex);
        moment = moment.plus(apex.plus(face.a()).plus(face.b()).plus(face.c()).times(volume / 4));
        total += volume;
      }
    }
    return moment.times(1 / total);
  }

  /** The part below a plane; empty where nothing solid is. */
  public Optional<Convex> below(Plane plane) {
    List<Vec3> kept =
        new ArrayList<>(points.stream().filter(point -> plane.height(point) <= 0).toList());
    if (kept.size() == points.size()) {
      return Optional.of(this);
    }
    for (Triangle face : faces) {
      List<Vec3> corners = List.of(face.a(), face.b(), face.c());
      for (int i = 0; i < 3; i++) {
        double from = plane.height(corners.get(i));
        double to = plane.height(corners.get((i + 1) % 3));
        if (from < 0 && to > 0) {
          kept.add(corners.get(i).towards(corners.get((i + 1) % 3), from / (from - to)));
        }
      }
    }
    return around(kept).filter(part -> part.volume() > 1e-9);
  }

  public Section toSection(Surface surface) {
    SectionBuilder builder = new SectionBuilder(surface);
    faces.forEach(builder::facet);
    return builder.build();
  }
}
