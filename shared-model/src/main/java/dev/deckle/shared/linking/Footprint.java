package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import java.util.List;
import org.locationtech.jts.geom.Polygon;

/**
 * What something solid takes up of a lane, as it is seen from the side. Each hull is a part, so a
 * pocket between them stays free.
 */
public final class Footprint {
  private static final int ROUND_SEGMENTS = 8;

  final List<Polygon> parts;

  Footprint(List<Polygon> parts) {
    this.parts = parts;
  }

  /** Each hull is given by its corners in the world. */
  public static Footprint ofHulls(List<List<Vec3>> hulls, Lane lane) {
    return new Footprint(
        hulls.stream()
            .flatMap(hull -> Flat.polygons(Flat.hull(lane.slice(hull))).stream())
            .toList());
  }

  public static Footprint ofBall(Vec3 centre, double radius, Lane lane) {
    double aside = Math.max(0, Math.abs(centre.z() - lane.z()) - lane.width() / 2);
    return aside >= radius
        ? new Footprint(List.of())
        : round(centre, centre, Math.sqrt(radius * radius - aside * aside));
  }

  /** An upright capsule, from its lowest point. */
  public static Footprint ofCapsule(Vec3 base, double radius, double height) {
    return round(
        base.plus(Vec3.UP.times(radius)),
        base.plus(Vec3.UP.times(Math.max(radius, height - radius))),
        radius);
  }

  private static Footprint round(Vec3 from, Vec3 to, double radius) {
    return new Footprint(
        Flat.polygons(Flat.hull(List.of(from, to)).buffer(radius, ROUND_SEGMENTS)));
  }

  /** The corners of each part. */
  public List<List<Vec3>> parts() {
    return parts.stream().map(Flat::corners).toList();
  }
}
