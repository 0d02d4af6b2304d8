package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** A scale, then a turn, then a move. Unlike an {@link Affine}, two of them blend. */
public record NodePose(Vec3 position, Quat rotation, Vec3 scale) {
  NodePose towards(NodePose other, double share) {
    return new NodePose(
        position.towards(other.position, share),
        rotation.evenlyTowards(other.rotation, share),
        scale.towards(other.scale, share));
  }

  public Affine affine() {
    return Affine.of(new Pose(position, rotation), scale);
  }
}
