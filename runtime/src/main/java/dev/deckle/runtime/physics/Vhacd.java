package dev.deckle.runtime.physics;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vhacd4.Vhacd4;
import vhacd4.Vhacd4Hull;
import vhacd4.Vhacd4Parameters;

/** Approximates a mesh by convex hulls with V-HACD. It can crash natively, so a child runs it. */
public final class Vhacd {
  private static final int VOXELS = 200_000;

  private static final int DEEPEST = 9;

  private Vhacd() {}

  public static List<Hull> decompose(Mesh mesh, int mostHulls, int mostCorners) {
    Bullet.load();
    List<Vec3> corners =
        mesh.triangles()
            .flatMap(triangle -> Stream.of(triangle.a(), triangle.b(), triangle.c()))
            .toList();
    float[] positions = new float[3 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      Section.put(positions, 3 * i, corners.get(i));
    }
    Vhacd4Parameters parameters = new Vhacd4Parameters();
    parameters.setMaxHulls(mostHulls);
    parameters.setVoxelResolution(VOXELS);
    parameters.setMaxVerticesPerHull(mostCorners);
    // V-HACD splits this deep and then merges pairs. Its default depth takes a minute on a pipe.
    parameters.setMaxRecursion(
        Math.min(DEEPEST, Integer.SIZE - Integer.numberOfLeadingZeros(mostHulls) + 2));
    parameters.setAsync(false);
    // Five significant digits of the model's size keep its file short.
    int decimals = 5 - (int) Math.floor(Math.log10(Math.max(mesh.bounds().diagonal(), 1e-6)));
    List<Hull> hulls = new ArrayList<>();
    for (Vhacd4Hull found :
        Vhacd4.compute(positions, IntStream.range(0, corners.size()).toArray(), parameters)) {
      float[] numbers = found.clonePositions();
      hulls.add(
          new Hull(
              IntStream.range(0, numbers.length / 3)
                  .mapToObj(i -> Vec3.at(numbers, 3 * i).rounded(decimals))
                  .toList()));
    }
    return hulls.isEmpty() ? List.of(new Hull(Convex.wrapping(mesh.points()).points())) : hulls;
  }
}
