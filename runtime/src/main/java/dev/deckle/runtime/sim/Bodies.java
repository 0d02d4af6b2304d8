package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import org.jspecify.annotations.Nullable;

/** Gives entities their bodies. */
public record Bodies(World world) {
  /** Below this mass in kilograms, Bullet throws a piece about. */
  private static final double LIGHTEST_PIECE = 0.02;

  /** Makes an entity that has a Body component fixed, moved or dynamic. */
  public void setMotion(Entity entity, Body.Motion motion) {
    if (entity.isLoose()) {
      entity.home = entity.base.toLocal(entity.pose());
    }
    entity.motion = motion;
    if (!entity.isInPlay()) {
      return;
    }
    Body settings = entity.settings(Body.class);
    Shape shape = entity.shape().orElseThrow();
    boolean wholeBall = settings.shape() == Body.Shape.BALL && entity.mass == settings.mass();
    setBody(
        entity,
        world
            .physics()
            .add(
                wholeBall ? shape.ball() : shape.hulls(),
                entity.pose(),
                settings,
                motion,
                motion == Body.Motion.MOVED
                    ? RigidBody.IMMOVABLE
                    : Math.max(entity.mass, LIGHTEST_PIECE)));
  }

  public void setBody(Entity entity, @Nullable RigidBody body) {
    entity.body().ifPresent(world.physics()::remove);
    entity.setBody(body);
  }

  /** An anchor holds even an object that is declared dynamic. */
  void start(Entity entity, Body settings) {
    boolean anchored =
        entity
            .shape()
            .flatMap(Shape::piece)
            .filter(piece -> !piece.anchors().isEmpty())
            .isPresent();
    entity.mass = settings.mass();
    setMotion(
        entity,
        anchored && settings.motion() == Body.Motion.DYNAMIC
            ? Body.Motion.FIXED
            : settings.motion());
  }
}
