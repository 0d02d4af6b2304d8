package dev.deckle.runtime.mechanic.player;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Roaming;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Build;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.Stance;
import dev.deckle.shared.movement.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds where a teleport's arc meets the world, and whether the player could stand there. */
record Teleporting(World world, RigidBody body) {
  private static final Collider.Capsule PEBBLE = new Collider.Capsule(Vec3.ZERO, 0.02, 0.04);
  private static final int SEGMENTS = 32;

  /** Each segment's time, where speed and gravity are such that a throw at 45° goes 1 far. */
  private static final double STEP = 0.07;

  /** Aimed too close to a wall, it backs off in these steps, in metres. */
  private static final List<Double> BACKING = List.of(0.0, 0.15, 0.3, 0.45);

  /** Loose ground that moves faster, in metres a second, cannot be landed on. */
  private static final double STEADY = 0.1;

  Roaming.Arc aim(int hand, Pose aim, Walker walker, Stance stance, boolean allowed) {
    double range = world.player().settings(Player.class).teleportRange();
    Vec3 head = world.presence().roaming().head();
    boolean free =
        allowed
            && world
                .physics()
                .roll(body, PEBBLE.radius(), head, aim.position())
                .equals(aim.position());
    List<Vec3> points = new ArrayList<>(List.of(aim.position()));
    for (int i = 1; i <= SEGMENTS; i++) {
      double time = i * STEP;
      Vec3 from = points.get(i - 1);
      Vec3 to =
          aim.position()
              .plus(
                  aim.ahead()
                      .direction()
                      .times(time)
                      .minus(Vec3.UP.times(time * time / 2))
                      .times(range));
      PhysicsWorld.Contact contact =
          world.physics().sweep(body, PEBBLE, from, to.minus(from)).orElse(null);
      points.add(contact == null ? to : from.towards(to, contact.hit().share()));
      if (contact != null) {
        Vec3 end = points.get(i);
        Vec3 back = aim.ahead().direction().horizontal().unit().negated();
        return new Roaming.Arc(
            hand,
            List.copyOf(points),
            !free || !isGround(contact, walker)
                ? null
                : BACKING.stream()
                    .flatMap(
                        metres -> footing(end.plus(back.times(metres)), walker, stance).stream())
                    .findFirst()
                    .orElse(null));
      }
    }
    return new Roaming.Arc(hand, List.copyOf(points), null);
  }

  /** No higher than a jump would get, so that a teleport solves no climb. */
  private Optional<Vec3> footing(Vec3 near, Walker walker, Stance stance) {
    Build build = walker.build();
    Vec3 above = near.plus(Vec3.UP.times(build.radius() / 2));
    Vec3 down = Vec3.UP.times(-build.radius());
    return world
        .physics()
        .sweep(body, PEBBLE, above, down)
        .filter(contact -> isGround(contact, walker))
        .map(
            contact -> {
              double level = contact.hit().normal().y();
              return above
                  .plus(down.times(contact.hit().share()))
                  .plus(Vec3.UP.times((build.radius() - PEBBLE.radius()) / level - build.radius()));
            })
        .filter(
            feet ->
                feet.y() - stance.feet().y()
                        <= build.arc().apex(JumpArc.FULL_HOLD) + build.stepHeight()
                    && isDry(feet)
                    && hasRoom(feet, build, build.heightIn(stance.posture())));
  }

  private static boolean isGround(PhysicsWorld.Contact contact, Walker walker) {
    Entity ground = Entity.of(contact.body());
    return contact.hit().normal().y()
            >= StrictMath.cos(Math.toRadians(walker.build().steepestSlope())) - 1e-3
        && !(ground.isLoose() && ground.speed() > STEADY);
  }

  private boolean isDry(Vec3 feet) {
    return world.with(Water.class).stream()
        .noneMatch(
            pool -> {
              Vec3 local = pool.pose().toLocal(feet.plus(Vec3.UP.times(0.1)));
              return local.y() < 0
                  && pool.settings(Water.class).covers(local, pool.source().placement().scale());
            });
  }

  /** From the knees up, since the ground may slope. */
  private boolean hasRoom(Vec3 feet, Build build, double height) {
    double knees = 1.5 * build.radius();
    /* In steps of 10 cm, since each size of box is kept. */
    double tall = Math.max(0.1, Numbers.snap(height - knees - 0.05, 0.1));
    return world
        .physics()
        .feelers()
        .inside(
            Bounds.centred(new Vec3(2 * build.radius(), tall, 2 * build.radius())),
            Pose.ORIGIN.movedBy(feet.plus(Vec3.UP.times(knees + tall / 2))))
        .stream()
        .noneMatch(other -> other != body && body.collidesWith(other));
  }
}
