package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.geometry.mesh.Mesh;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** What a model with no hulls collides as: one hull round all of it. */
public final class Film {
  /** A large model takes a while to wrap. */
  private static final Map<Mesh, Convex> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

  private Film() {}

  public static Convex round(Mesh mesh) {
    return KNOWN.computeIfAbsent(mesh, bare -> Convex.wrapping(bare.points()));
  }

  /** The hulls, or the film where there are none. */
  public static List<Convex> unless(List<Convex> hulls, Mesh mesh) {
    return hulls.isEmpty() ? List.of(round(mesh)) : hulls;
  }
}
