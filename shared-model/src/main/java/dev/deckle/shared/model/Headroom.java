package dev.deckle.shared.model;

import dev.deckle.shared.geometry.anchor.Grip;
import dev.deckle.shared.geometry.decompose.Clearance;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Film;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.geometry.mesh.Mesh;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how far hulls reach into probes. */
public final class Headroom {
  /** Less than this many metres is rounding. */
  private static final double GRAZE = 1e-4;

  private Headroom() {}

  public static Clearance clearance(Probe probe) {
    return new Clearance(probe.from(), probe.to(), probe.radius());
  }

  /**
   * For each of a set's probes, how deep in metres it is blocked; 0 where it is clear. A set with
   * no hulls collides as film.
   */
  public static List<Double> blockages(HullSet set, Mesh mesh) {
    if (set.probes().isEmpty()) {
      return List.of();
    }
    List<Convex> solids = Film.unless(Hull.solids(set.hulls()), mesh);
    return set.probes().stream()
        .map(
            probe ->
                solids.stream()
                    .mapToDouble(clearance(probe)::blockedBy)
                    .filter(depth -> depth > GRAZE)
                    .max()
                    .orElse(0))
        .toList();
  }

  /**
   * Whether the model itself is in a probe, so that no hulls which cover it can leave that clear.
   */
  public static boolean isFilled(Probe probe, Mesh mesh) {
    int steps =
        (int) Math.min(200, Math.ceil(4 * probe.from().distance(probe.to()) / probe.radius()));
    return IntStream.rangeClosed(0, steps)
            .mapToObj(i -> probe.from().towards(probe.to(), i / Math.max(1.0, steps)))
            .anyMatch(
                point -> Grip.snapped(point, mesh).distance(point) < probe.radius() - 2 * GRAZE)
        || mesh.contains(probe.from());
  }
}
