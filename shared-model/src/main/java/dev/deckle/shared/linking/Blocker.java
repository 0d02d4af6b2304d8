package dev.deckle.shared.linking;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Something that a character cannot overlap. Its footprint is worked out when a character first
 * comes near.
 */
public final class Blocker {
  /** What a player is told that it is. */
  public enum Kind {
    TERRAIN,
    OBJECT,
    PLAYER,
    CHARACTER
  }

  private final Id id;
  private final Kind kind;
  private final Supplier<Footprint> source;
  private @Nullable Footprint footprint;
  final Envelope box;

  /** The bounds may be loose, but must hold the footprint. */
  public Blocker(Id id, Kind kind, Bounds bounds, Supplier<Footprint> footprint) {
    this(id, kind, Flat.box(bounds), footprint);
  }

  Blocker(Id id, Kind kind, Envelope box, Supplier<Footprint> source) {
    this.id = id;
    this.kind = kind;
    this.box = box;
    this.source = source;
  }

  public Id id() {
    return id;
  }

  public Kind kind() {
    return kind;
  }

  public Footprint footprint() {
    if (footprint == null) {
      footprint = source.get();
    }
    return footprint;
  }

  /** Whether some of them, together, cover all that is within a distance of a point. */
  public static boolean bury(List<Blocker> blockers, Vec3 point, double distance) {
    Geometry disc = Flat.SHAPES.createPoint(Flat.of(point)).buffer(distance);
    /* Grown a little, so that the seam between two pieces is no way in. */
    List<Geometry> near =
        blockers.stream()
            .filter(blocker -> blocker.box.intersects(disc.getEnvelopeInternal()))
            .flatMap(blocker -> blocker.footprint().parts.stream())
            .map(part -> part.buffer(CharacterOutline.PLAY, 1))
            .toList();
    return !near.isEmpty() && OverlayNGRobust.union(near).covers(disc);
  }

  /** Either may lie wholly inside the other. */
  boolean overlaps(PreparedGeometry shape) {
    return footprint().parts.stream().anyMatch(shape::intersects);
  }
}
