package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object in a running level, or a piece that was cut from one. */
public final class Entity {
  private final SceneObject source;
  private final @Nullable Shape shape;
  private Pose pose;
  private Pose previous;
  private @Nullable RigidBody body;
  private boolean inHand;

  Entity(SceneObject source, @Nullable Shape shape, Pose pose) {
    this.source = source;
    this.shape = shape;
    this.pose = pose;
    previous = pose;
  }

  /** The object as its level declares it. Pieces share it. */
  public SceneObject source() {
    return source;
  }

  public Ref<Thing> reference() {
    return new Ref<>(source.id());
  }

  public Optional<Shape> shape() {
    return Optional.ofNullable(shape);
  }

  public Optional<RigidBody> body() {
    return Optional.ofNullable(body);
  }

  public Pose pose() {
    return pose;
  }

  /** Its pose between the last tick, at 0, and this one, at 1. */
  public Pose poseAt(double share) {
    return previous.towards(pose, share);
  }

  /** The middle of what is drawn or collides, in the world. */
  public Vec3 middle() {
    if (shape != null) {
      return pose.toWorld(shape.mesh().bounds().centre());
    }
    return body == null ? pose.position() : body.centreOfMass();
  }

  public boolean isLoose() {
    return body != null && body.isDynamic();
  }

  /** Whether the player carries it, so that it is drawn at the hand. */
  public boolean isInHand() {
    return inHand;
  }

  public void takeInHand() {
    inHand = true;
  }

  public void moveTo(Pose changed) {
    pose = changed;
    if (body != null) {
      body.place(changed);
    }
  }

  void setBody(@Nullable RigidBody changed) {
    body = changed;
  }

  void beginTick() {
    previous = pose;
  }

  void followBody() {
    if (body != null && body.isDynamic()) {
      pose = body.pose();
    }
  }
}
