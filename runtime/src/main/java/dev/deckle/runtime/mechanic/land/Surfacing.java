package dev.deckle.runtime.mechanic.land;

import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;

/**
 * Puts back whatever has gone through the ground. It asks the land itself, so it holds at any
 * speed, and where no chunk exists.
 */
final class Surfacing {
  /** A player who is this many metres under the ground has been put there. */
  private static final double BURIED = 0.25;

  private final World world;
  private final Expanse expanse;

  Surfacing(World world) {
    this.world = world;
    expanse = world.expanse();
  }

  void keepAbove() {
    for (Entity entity : world.with(Body.class)) {
      if (entity.isLoose() && entity.hasMoved()) {
        stop(entity, entity.body().orElseThrow());
      }
    }
    Pose feet = world.player().pose();
    expanse
        .groundAt(feet.position())
        .filter(
            ground ->
                world.presence().seat().isEmpty()
                    && ground.point().y() > feet.position().y() + BURIED)
        .ifPresent(
            ground ->
                world.teleport(
                    world.player(),
                    new Pose(ground.point().plus(Vec3.UP.times(BURIED)), feet.rotation())));
  }

  private void stop(Entity entity, RigidBody body) {
    Vec3 to = body.centreOfMass();
    Vec3 from = entity.poseAt(0).toWorld(entity.pose().toLocal(to));
    double share = expanse.firstTouch(from, to, 0).orElse(-1);
    Plane ground = share < 0 ? null : expanse.groundAt(from.towards(to, share)).orElse(null);
    if (ground == null) {
      return;
    }
    Vec3 size = entity.bounds().size();
    Vec3 clear =
        ground.point().plus(Vec3.UP.times(Math.min(size.x(), Math.min(size.y(), size.z())) / 2));
    Movement movement = body.movement();
    entity.moveTo(entity.pose().movedBy(clear.minus(to)));

    Body settings = entity.settings(Body.class);
    body.move(
        new Movement(
            clear,
            movement.velocity().rebounded(ground.normal(), settings.friction(), settings.bounce()),
            movement.spin()));
  }
}
