package dev.deckle.shared.scene;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Where an object is.")
public record Placement(
    @Doc("X is right, Y is up and Z is back.") @Unit("m") @Range(min = -100_000, max = 100_000)
        Vec3 position,
    @Doc("Rolls about Z, then pitches about X, then turns about Y.")
        @Unit("°")
        @Range(min = -3600, max = 3600)
        Vec3 rotation,
    @Doc("1 is the model's own size; a negative number mirrors it.")
        @Unit("×")
        @Range(min = -10_000, max = 10_000)
        Vec3 scale) {
  public Placement() {
    this(Vec3.ZERO, Vec3.ZERO, Vec3.ONE);
  }

  public Placement at(Vec3 newPosition) {
    return new Placement(newPosition, rotation, scale);
  }

  public Pose pose() {
    return new Pose(position, Quat.ofDegrees(rotation));
  }

  public Affine toWorld() {
    return Affine.of(pose(), scale);
  }
}
