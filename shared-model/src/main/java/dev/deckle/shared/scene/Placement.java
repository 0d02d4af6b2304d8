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

  /**
   * From a parent's space to the one that the parent is in. Scales multiply axis by axis, so
   * nothing shears.
   */
  public Placement within(Placement parent) {
    return new Placement(
        parent.toWorld().point(position),
        parent.pose().rotation().times(pose().rotation()).degrees(),
        scale.times(parent.scale));
  }

  /**
   * The reverse of {@link #within}, rounded for a file. A parent with a scale of zero leaves it as
   * it is.
   */
  public Placement seenFrom(Placement parent) {
    Vec3 local = parent.toWorld().inverse().point(position);
    Vec3 shrink = new Vec3(1 / parent.scale.x(), 1 / parent.scale.y(), 1 / parent.scale.z());
    return !Double.isFinite(local.length())
        ? this
        : new Placement(
            local.rounded(4),
            parent.pose().rotation().inverse().times(pose().rotation()).degrees().rounded(3),
            scale.times(shrink).rounded(5));
  }

  public Placement scaled(Vec3 newScale) {
    return new Placement(position, rotation, newScale);
  }

  public Pose pose() {
    return new Pose(position, Quat.ofDegrees(rotation));
  }

  public Affine toWorld() {
    return Affine.of(pose(), scale);
  }
}
