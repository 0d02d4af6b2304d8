package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How well some hulls fit a model.
 *
 * @param looseness the hulls' volumes over the model's; not a number where some of the model is an
 *     open sheet
 * @param overshoot in metres, how far from the model the worst of the hulls' points that were tried
 *     is
 */
public record Tightness(double looseness, double overshoot, Vec3 worstPlace) {
  /** Faces are tried at about this many points along a hull's diagonal. */
  private static final int STEPS = 12;

  /** Takes up to a few seconds. */
  public static Tightness of(Mesh mesh, List<Convex> hulls) {
    if (mesh.triangleCount() == 0) {
      return new Tightness(Double.NaN, 0, Vec3.ZERO);
    }
    Stock stock = new Stock(mesh, 0, List.of());
    double worst = 0;
    Vec3 place = stock.origin;
    for (Convex hull : hulls) {
      for (Vec3 point : samples(hull.faces()).toList()) {
        double gap = stock.gap(point.minus(stock.origin), Math.max(worst, 1e-5 * stock.size));
        if (gap > worst) {
          worst = gap;
          place = point;
        }
      }
    }
    return new Tightness(
        stock.hasSheets()
            ? Double.NaN
            : hulls.stream().mapToDouble(Convex::volume).sum() / stock.volume,
        worst,
        place);
  }

  /** Points on a hull's faces, and some inside it, where a cavity may be. */
  static Stream<Vec3> samples(List<Triangle> faces) {
    Bounds box =
        Bounds.around(
            faces.stream().flatMap(face -> Stream.of(face.a(), face.b(), face.c())).toList());
    Vec3 middle =
        faces.stream()
            .map(Tightness::centre)
            .reduce(Vec3.ZERO, Vec3::plus)
            .times(1.0 / Math.max(1, faces.size()));
    return Stream.of(
            Stream.of(middle).limit(faces.size()),
            faces.stream()
                .flatMap(face -> Stream.of(centre(face), centre(face).towards(middle, 0.5))),
            faces.stream().flatMap(face -> spreadOver(face, box.diagonal() / STEPS)))
        .flatMap(points -> points);
  }

  private static Vec3 centre(Triangle face) {
    return face.a().plus(face.b()).plus(face.c()).times(1.0 / 3);
  }

  private static Stream<Vec3> spreadOver(Triangle face, double step) {
    int steps = 2 * (int) Math.ceil(Math.sqrt(2 * face.area()) / step / 2 + 1e-9);
    return IntStream.rangeClosed(0, steps)
        .boxed()
        .flatMap(
            i ->
                IntStream.rangeClosed(0, steps - i)
                    .mapToObj(
                        k ->
                            face.a()
                                .plus(face.b().minus(face.a()).times((double) i / steps))
                                .plus(face.c().minus(face.a()).times((double) k / steps))));
  }
}
