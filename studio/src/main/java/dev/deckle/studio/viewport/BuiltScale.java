package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;

/**
 * How much of an object's scale is built into its mesh. JavaFX lights a mesh in the node's own
 * space, so a scaled node is too bright or too dark.
 */
final class BuiltScale {
  /** Up to this many triangles, each scale gets a mesh of its own. */
  private static final int SMALL = 500;

  /** Larger meshes are shared among scales that are within about 4% of a step. */
  private static final double STEPS_PER_DOUBLING = 8;

  private static final int QUICK_TO_BUILD = 5000;
  private static final double SMALLEST = 1e-6;

  private BuiltScale() {}

  /** Above zero on every axis: mirroring and flattening are left to the node. */
  static Vec3 of(Mesh mesh, Vec3 scale) {
    boolean exact = mesh.triangleCount() <= SMALL;
    return new Vec3(of(scale.x(), exact), of(scale.y(), exact), of(scale.z(), exact));
  }

  /** What is left for the node. */
  static Vec3 rest(Vec3 scale, Vec3 built) {
    return new Vec3(scale.x() / built.x(), scale.y() / built.y(), scale.z() / built.z());
  }

  /** Such a mesh waits for the end of a drag. */
  static boolean isSlowToBuild(Mesh mesh) {
    return mesh.triangleCount() > QUICK_TO_BUILD;
  }

  private static double of(double scale, boolean exact) {
    double size = Math.abs(scale);
    if (size < SMALLEST) {
      return 1;
    }
    return exact
        ? size
        : Math.pow(
            2, Math.rint(Math.log(size) / Math.log(2) * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING);
  }
}
