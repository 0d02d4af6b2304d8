package dev.deckle.runtime.mechanic.glue;

import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.component.glue.Paste;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A blob of glue on one entity, which may hold another. Pieces share their whole's space, so a cut
 * changes only who those are.
 */
final class Blob {
  /** In metres: the most that hulls are taken to stand proud of what is drawn. */
  private static final double MOST_LIFT = 0.2;

  /**
   * The size of the ball that feels for other things, as a share of the blob's. It must not reach
   * through a sheet.
   */
  private static final double FEELER = 0.4;

  /** In metres. */
  private static final double HIDDEN = 0.05;

  /** What a blob holds, and the pose of that from the pose of what it is on. */
  record Hold(Entity held, Pose place) {}

  final Vec3 point;
  final Vec3 normal;
  final Paste paste;
  final long tick;
  Entity on;
  @Nullable Hold hold;

  /** Whether it has not yet felt for what is lying still against it. */
  boolean fresh = true;

  private @Nullable RigidBody liftedOn;
  private double lift;

  /** The point and the normal are in the entity's own space. */
  Blob(Entity on, Vec3 point, Vec3 normal, Paste paste, long tick) {
    this.on = on;
    this.point = point;
    this.normal = normal;
    this.paste = paste;
    this.tick = tick;
  }

  static boolean sticks(Paste paste, Entity entity) {
    Ref<Tag> slippery = paste.slipsOff();
    return entity.body().isPresent()
        && !entity.source().has(Player.class)
        && (slippery == null || !entity.hasTag(slippery.id()));
  }

  Vec3 inWorld() {
    return on.pose().toWorld(point);
  }

  boolean involves(Entity entity) {
    return on == entity || (hold != null && hold.held == entity);
  }

  boolean isBetween(Entity one, Entity other) {
    return involves(one) && involves(other);
  }

  /** One that holds is hidden between the two, so a rub on either reaches further for it. */
  boolean isErasedBy(SimEvent.Rubbed rubbed) {
    return on.isInPlay()
        && inWorld().distance(rubbed.point())
            <= rubbed.radius()
                + paste.radius()
                + (hold != null && involves(rubbed.entity()) ? HIDDEN : 0);
  }

  /** How far the two have been pulled from each other here, in metres. */
  double strain() {
    return hold == null
        ? 0
        : hold.held.pose().toWorld(hold.place.toLocal(point)).distance(inWorld());
  }

  void stickTo(Entity held) {
    hold = new Hold(held, on.pose().toLocal(held.pose()));
    held.spare();
  }

  void letGo() {
    hold = null;
    fresh = true;
  }

  /** Whether something could be touching it, by a ball round that. */
  boolean isNear(Entity entity) {
    return entity.middle().distance(inWorld())
        <= entity.bounds().diagonal() / 2 + paste.radius() + MOST_LIFT;
  }

  /**
   * All that touches it. In a hollow that the hulls cover, nothing could, so it feels from their
   * surface.
   */
  List<Entity> feel(PhysicsWorld physics) {
    RigidBody body = on.body().orElse(null);
    if (body == null) {
      return List.of();
    }
    if (body != liftedOn) {
      liftedOn = body;
      lift = Math.min(MOST_LIFT, body.depthAlong(new Ray(point, normal)));
    }
    double radius = FEELER * paste.radius();
    return physics
        .feelers()
        .within(
            on.pose().toWorld(point.plus(normal.times(lift + radius + RigidBody.MARGIN))), radius)
        .stream()
        .map(Entity::of)
        .toList();
  }

  /** Returns whether it is still there. */
  boolean follow(SimEvent.Split split) {
    if (hold != null && hold.held == split.whole()) {
      Entity piece = pieceAt(split, hold.place.toLocal(point));
      if (piece == null) {
        letGo();
      } else {
        hold = new Hold(piece, hold.place);
      }
    }
    if (on == split.whole()) {
      Entity piece = pieceAt(split, point);
      if (piece == null) {
        return false;
      }
      on = piece;
    }
    return true;
  }

  Dab drawn() {
    return new Dab(
        on, point, normal, paste, hold == null ? Dab.State.WET : Dab.State.HOLDING, tick);
  }

  /** Null where the point was on a crumb. */
  private @Nullable Entity pieceAt(SimEvent.Split split, Vec3 at) {
    Entity piece = split.pieceAt(at);
    double gap = piece.shape().orElseThrow().patches().distance(at, Double.POSITIVE_INFINITY);
    if (gap > paste.radius() / 4
        && split.cut().crumbs().stream().anyMatch(crumb -> crumb.distance(at) < gap)) {
      return null;
    }
    piece.spare();
    return piece;
  }
}
