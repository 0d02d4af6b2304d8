package dev.deckle.runtime.mechanic.joint;

import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Tether;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.schema.Id;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One end of a joint: a frame on an entity, or in the world. Where there is no body to hold, it
 * puts up a post.
 */
final class End {
  private final PhysicsWorld physics;
  private final Pose frame;
  private @Nullable Entity entity;
  private @Nullable RigidBody post;
  private Pose lastSeen = Pose.ORIGIN;

  /** The frame is in the world, with the entity where it started. */
  End(PhysicsWorld physics, @Nullable Entity entity, Pose frame) {
    this.physics = physics;
    this.entity = entity;
    this.frame = entity == null ? frame : entity.start().toLocal(frame);
  }

  /** In its body's own space. */
  Pose frame() {
    return frame;
  }

  Pose inWorld() {
    return pose().toWorld(frame);
  }

  Tether.Fixing fixing() {
    return new Tether.Fixing(entity, frame.position());
  }

  @Nullable Id holder() {
    return entity == null ? null : entity.id();
  }

  /** Moves it to another piece of its object, and says whether that is still there. */
  boolean moveTo(Optional<Entity> piece) {
    Entity object = entity;
    entity = piece.filter(each -> each.whole() == object).orElse(object);
    if (entity != null && entity != object) {
      entity.spare();
    }
    return object == null || piece.isPresent();
  }

  boolean isOn(Entity object) {
    return entity != null && entity.whole() == object;
  }

  boolean isInPlay() {
    return entity == null || entity.isInPlay();
  }

  RigidBody body() {
    // The player's own body is light, so that it cannot bulldoze, and would give way.
    if (entity != null && entity.body().isPresent() && !entity.source().has(Player.class)) {
      return entity.body().get();
    }
    if (post == null) {
      post = physics.addPost(pose(), entity != null);
    }
    return post;
  }

  /** Brings its post along, and says whether something other than physics has moved it. */
  boolean follow() {
    boolean moved = entity != null && !entity.isLoose() && !lastSeen.equals(pose());
    lastSeen = pose();
    if (moved && post != null) {
      post.place(lastSeen);
    }
    return moved;
  }

  /** It goes with the piece that it is on. */
  void follow(SimEvent.Split split) {
    if (entity == split.whole()) {
      entity = split.pieceAt(frame.position());
      entity.spare();
    }
  }

  void takeDown() {
    if (post != null) {
      physics.remove(post);
      post = null;
    }
  }

  private Pose pose() {
    return entity == null ? Pose.ORIGIN : entity.pose();
  }
}
