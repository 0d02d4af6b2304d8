package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * What placing a character somewhere would do.
 *
 * @param links those that would form
 * @param blockers all that it would overlap
 * @param tooFar whether its centre is beyond the player's range
 */
public record Prospect(
    Id character,
    CharacterOutline outline,
    Perch perch,
    List<LinkLine> links,
    List<Blocker> blockers,
    boolean tooFar) {
  /** Whether it may be placed, and if not, the first reason. */
  public enum Verdict {
    LEGAL,
    TOO_FAR,
    OVERLAPS,
    NO_LINK
  }

  public Verdict verdict() {
    return tooFar
        ? Verdict.TOO_FAR
        : !blockers.isEmpty()
            ? Verdict.OVERLAPS
            : links.isEmpty() ? Verdict.NO_LINK : Verdict.LEGAL;
  }

  /** Where the middle of its outline would be. */
  public Vec3 centre() {
    return perch.toWorld(outline.centre());
  }

  public boolean isLegal() {
    return verdict() == Verdict.LEGAL;
  }

  /** The same, for a player who reaches so many metres from a point. */
  public Prospect from(Vec3 point, double range) {
    return new Prospect(
        character,
        outline,
        perch,
        links,
        blockers,
        centre().distance(point.withAxis(2, 0)) > range);
  }

  /**
   * The corners of each region where it overlaps something. This costs more than the verdict, so it
   * is only for drawing.
   */
  public List<List<Vec3>> overlaps() {
    Polygon shape = outline.at(perch);
    return blockers.stream()
        .flatMap(blocker -> blocker.footprint().parts.stream())
        .flatMap(
            part ->
                Flat.polygons(OverlayNGRobust.overlay(shape, part, OverlayNG.INTERSECTION))
                    .stream())
        .filter(region -> !region.isEmpty())
        .map(Flat::corners)
        .toList();
  }
}
