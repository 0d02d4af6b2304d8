package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** The clearances as the search sees them. */
final class Rooms {
  private static final int SAMPLES = 96;

  /**
   * Filling a clearance costs this many times the cube round the model, so that it comes before any
   * tightness.
   */
  private static final double WEIGHT = 4;

  final List<Clearance> clearances;
  private final List<Vec3> samples;
  private final double price;

  /** One that the model itself reaches into is shrunk to fit, since no hull set could clear it. */
  Rooms(List<Clearance> wanted, Stock stock) {
    clearances =
        wanted.stream()
            .map(
                room -> {
                  Vec3 from = room.from().minus(stock.origin);
                  Vec3 to = room.to().minus(stock.origin);
                  double free =
                      IntStream.rangeClosed(0, 32)
                          .mapToDouble(i -> stock.gap(from.towards(to, i / 32.0), 0))
                          .min()
                          .orElseThrow();
                  return new Clearance(
                      from, to, free >= room.radius() ? room.radius() : 0.8 * free);
                })
            .filter(room -> room.radius() > 0)
            .toList();
    samples = clearances.stream().flatMap(room -> room.samples(SAMPLES).stream()).toList();
    price = WEIGHT * stock.size * stock.size * stock.size / SAMPLES;
  }

  /**
   * Grows with the share that is filled, which shows the way out, and is never 0 for a hull that
   * just touches.
   */
  double penalty(Wrap hull) {
    if (clearances.isEmpty()) {
      return 0;
    }
    long filled = samples.stream().filter(point -> hull.holds(point, 0)).count();
    return price * (filled > 0 ? filled : touches(hull) ? 0.25 : 0);
  }

  /** Favours a plane that parts a clearance from some points that are not yet clear of it. */
  double bonusFor(Plane plane, double[] points) {
    return clearances.stream()
        .filter(
            room ->
                Math.min(plane.height(room.from()), plane.height(room.to())) >= room.radius()
                    && Math.min(room.from().dot(plane.normal()), room.to().dot(plane.normal()))
                            - room.radius()
                        < Points.reach(points, plane.normal()))
        .mapToDouble(Clearance::radius)
        .sum();
  }

  private boolean touches(Wrap hull) {
    return clearances.stream()
        .anyMatch(
            room ->
                hull.holds(
                        room.from().towards(room.to(), 0.5),
                        room.radius() + room.from().distance(room.to()) / 2)
                    && room.blockedBy(new Convex(Points.unpacked(hull.corners()), hull.triangles()))
                        > 0);
  }
}
