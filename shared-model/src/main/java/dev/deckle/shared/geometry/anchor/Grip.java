package dev.deckle.shared.geometry.anchor;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Nearness;
import dev.deckle.shared.math.Vec3;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells which anchors have hold of a mesh, and where the others would. Points are in the mesh's
 * space.
 */
public final class Grip {
  /** An anchor may be this share of the diagonal off the surface. */
  private static final double SLACK = 0.005;

  /** Anchors are saved to a tenth of this. */
  private static final double LEAST_SLACK = 0.001;

  private static final int MOST_REMEMBERED = 10_000;

  /** Checks run after every edit, and a model's instances all ask the same. */
  private static final Map<Mesh, Grip> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

  private final Map<Vec3, Boolean> afloat = new HashMap<>();
  private @Nullable Nearness surface;

  private Grip() {}

  /** Whether an anchor is in mid-air: neither on the surface nor inside it. */
  public static boolean floats(Vec3 anchor, Mesh mesh) {
    return of(mesh).measure(anchor, mesh);
  }

  /** The nearest point of the surface. */
  public static Vec3 snapped(Vec3 anchor, Mesh mesh) {
    return of(mesh).nearest(anchor, mesh).rounded(4);
  }

  private static Grip of(Mesh mesh) {
    return KNOWN.computeIfAbsent(mesh, none -> new Grip());
  }

  private synchronized boolean measure(Vec3 anchor, Mesh mesh) {
    if (afloat.size() > MOST_REMEMBERED) {
      afloat.clear();
    }
    return afloat.computeIfAbsent(
        anchor,
        point ->
            nearest(point, mesh).distance(point)
                    > Math.max(LEAST_SLACK, SLACK * mesh.bounds().diagonal())
                && !mesh.contains(point));
  }

  private synchronized Vec3 nearest(Vec3 point, Mesh mesh) {
    if (surface == null) {
      surface = Nearness.of(mesh);
    }
    return surface.nearest(point).orElse(point);
  }
}
