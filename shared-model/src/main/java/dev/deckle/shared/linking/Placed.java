package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;

/** A character in a chain. */
final class Placed {
  final Id id;
  final CharacterOutline outline;
  final double mass;

  /** Where it would be if nothing had weight. */
  Perch rest;

  /**
   * How far its centre has gone from there along X and Y, and in Z, how far it has turned in
   * radians.
   */
  Vec3 sag = Vec3.ZERO;

  Vec3 sagSpeed = Vec3.ZERO;

  Placed(Id id, CharacterOutline outline, double mass, Perch rest) {
    this.id = id;
    this.outline = outline;
    this.mass = mass;
    this.rest = rest;
  }

  Vec3 restingCentre() {
    return rest.toWorld(outline.centre());
  }

  Perch perch() {
    return sag.equals(Vec3.ZERO)
        ? rest
        : outline.centredOn(
            restingCentre().plus(sag.withAxis(2, 0)), rest.degrees() + Math.toDegrees(sag.z()));
  }

  /** Gives it the sag that puts it on a perch. */
  void sagTo(Perch perch) {
    sag =
        perch
            .toWorld(outline.centre())
            .minus(restingCentre())
            .withAxis(2, Math.toRadians(perch.degrees() - rest.degrees()));
  }
}
