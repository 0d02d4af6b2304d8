package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;

/**
 * A point of the world that a character links to, if its outline comes within the reach in metres.
 */
public record Mount(Id id, Perch perch, double reach) {
  public Vec3 point() {
    return new Vec3(perch.x(), perch.y(), 0);
  }
}
