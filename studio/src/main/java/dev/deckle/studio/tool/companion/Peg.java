package dev.deckle.studio.tool.companion;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.PartSocket;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Descriptor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A point of a companion's part that can be dragged. Placements are from the model's origin, with
 * the part sized and turned as it is worn.
 */
public enum Peg {
  NECK,
  LEFT_SHOULDER,
  RIGHT_SHOULDER,
  HIPS,
  JOINT,
  HAND;

  private static final Vec3 MIRROR = new Vec3(-1, 1, 1);

  public static List<Peg> of(CompanionPart part) {
    return Stream.of(values()).filter(peg -> part.uses(peg.field())).toList();
  }

  /** From the part's model to the space that its pegs are shown in. */
  public static Affine worn(CompanionPart part) {
    return Affine.of(
        new Pose(Vec3.ZERO, Quat.ofDegrees(part.turn())),
        Vec3.ONE.times(Math.max(part.size(), 1e-6)));
  }

  /** Only a socket has a turn. */
  public boolean isSocket() {
    return this != JOINT && this != HAND;
  }

  /** In the model's own space. */
  public Vec3 point(CompanionPart part) {
    return isSocket() ? socket(part).point() : this == JOINT ? part.joint() : part.hand();
  }

  public Placement in(CompanionPart part) {
    return new Placement(
        worn(part).point(point(part)), isSocket() ? socket(part).turn() : Vec3.ZERO, Vec3.ONE);
  }

  public CompanionPart put(CompanionPart part, Placement placement) {
    /* A tenth of a millimetre as it is worn, however large the model is. */
    int decimals = 4 + Math.max(0, (int) Math.ceil(Math.log10(part.size())));
    Vec3 point = worn(part).inverse().point(placement.position()).rounded(decimals);
    return Descriptor.with(
        part, field(), isSocket() ? new PartSocket(point, placement.rotation()) : point);
  }

  /** As {@link #put}, and a shoulder takes the other along as its mirror image about some X. */
  public CompanionPart putEvenly(CompanionPart part, Placement placement, double middle) {
    CompanionPart changed = put(part, placement);
    if (this != LEFT_SHOULDER && this != RIGHT_SHOULDER) {
      return changed;
    }
    Vec3 at = placement.position();
    return (this == LEFT_SHOULDER ? RIGHT_SHOULDER : LEFT_SHOULDER)
        .put(
            changed,
            new Placement(
                at.withAxis(0, 2 * middle - at.x()),
                placement.rotation().times(MIRROR).negated(),
                Vec3.ONE));
  }

  /**
   * Where a peg goes that is dragged from one ray to another. It keeps its depth along the axis
   * that is nearest to the view, since most belong inside the model.
   */
  public Optional<Vec3> slid(CompanionPart part, Ray from, Ray to) {
    Vec3 start = in(part).position();
    Plane across =
        new Plane(
            start,
            Stream.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK)
                .max(Comparator.comparingDouble(axis -> Math.abs(axis.dot(from.direction()))))
                .orElseThrow());
    return from.meet(across)
        .flatMap(first -> to.meet(across).map(now -> start.plus(now.minus(first))));
  }

  /** Where a ray meets the part. */
  public static Optional<Vec3> onSurface(CompanionPart part, Mesh mesh, Ray ray) {
    Affine toModel = worn(part).inverse();
    return Optional.of(
            mesh.distanceAlong(
                new Ray(toModel.point(ray.origin()), toModel.direction(ray.direction()))))
        .filter(Double::isFinite)
        .map(ray::at);
  }

  private PartSocket socket(CompanionPart part) {
    return (PartSocket)
        requireNonNull(Descriptor.of(CompanionPart.class).field(field()).read(part));
  }

  private String field() {
    return switch (this) {
      case NECK -> "neck";
      case LEFT_SHOULDER -> "leftShoulder";
      case RIGHT_SHOULDER -> "rightShoulder";
      case HIPS -> "hips";
      case JOINT -> "joint";
      case HAND -> "hand";
    };
  }
}
