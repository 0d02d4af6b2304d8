package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.distance.DistanceOp;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Finds the edges of what is solid in a site. */
public record Surfaces(Site site) {
  /**
   * Pieces that are this many metres apart count as one, so that the seam between two is no edge.
   */
  private static final double SEAM = 0.005;

  private static final double DEEPEST = 1000;

  /** A point on the edge of something. */
  public record Spot(Blocker on, Vec3 point) {}

  /** The terrain whose box is within some metres of a point. */
  public Set<Id> terrainNear(Vec3 point, double within) {
    return terrain(point, within).map(Blocker::id).collect(Collectors.toSet());
  }

  /** The nearest point, within some metres, where terrain meets the open air. */
  public Optional<Spot> edgeNear(Vec3 point, double within) {
    Geometry dot = Flat.SHAPES.createPoint(Flat.of(point));
    List<Blocker> terrain =
        terrain(point, within).filter(blocker -> !blocker.footprint().parts.isEmpty()).toList();
    if (terrain.isEmpty()) {
      return Optional.empty();
    }
    BufferParameters sharp =
        new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 5);
    Geometry parts =
        Flat.SHAPES.buildGeometry(
            terrain.stream().flatMap(blocker -> blocker.footprint().parts.stream()).toList());
    Geometry whole = BufferOp.bufferOp(BufferOp.bufferOp(parts, SEAM, sharp), -SEAM, sharp);
    if (whole.isEmpty()) {
      return Optional.empty();
    }
    Coordinate edge = DistanceOp.nearestPoints(whole.getBoundary(), dot)[0];
    Geometry there = Flat.SHAPES.createPoint(edge);
    return terrain.stream()
        .min(
            Comparator.comparingDouble(
                blocker -> Flat.SHAPES.buildGeometry(blocker.footprint().parts).distance(there)))
        .filter(any -> there.distance(dot) <= within)
        .map(blocker -> new Spot(blocker, Flat.point(edge)));
  }

  /**
   * The first top that something let down from a point would land on. It climbs out of what it
   * starts in, and passes through the player.
   */
  public Optional<Spot> under(Vec3 point) {
    Geometry plumb =
        Flat.SHAPES.createLineString(
            new Coordinate[] {
              new Coordinate(point.x(), point.y() + DEEPEST),
              new Coordinate(point.x(), point.y() - DEEPEST)
            });
    record Span(Blocker of, Envelope extent) {}
    List<Span> upwards =
        site.blockersIn(plumb.getEnvelopeInternal()).stream()
            .filter(blocker -> blocker.kind() != Blocker.Kind.PLAYER)
            .flatMap(
                blocker ->
                    blocker.footprint().parts.stream()
                        .map(
                            part ->
                                new Span(
                                    blocker,
                                    OverlayNGRobust.overlay(part, plumb, OverlayNG.INTERSECTION)
                                        .getEnvelopeInternal())))
            .filter(span -> !span.extent.isNull())
            .sorted(Comparator.comparingDouble(span -> span.extent.getMinY()))
            .toList();
    Spot top = null;
    for (Span span : upwards) {
      double reached = top == null ? Double.NEGATIVE_INFINITY : top.point.y();
      if (span.extent.getMinY() <= Math.max(point.y(), reached + SEAM)
          && span.extent.getMaxY() > reached) {
        top = new Spot(span.of, new Vec3(point.x(), span.extent.getMaxY(), 0));
      }
    }
    return Optional.ofNullable(top);
  }

  private Stream<Blocker> terrain(Vec3 point, double within) {
    return site.blockersIn(Flat.grown(new Envelope(Flat.of(point)), within)).stream()
        .filter(blocker -> blocker.kind() == Blocker.Kind.TERRAIN);
  }
}
