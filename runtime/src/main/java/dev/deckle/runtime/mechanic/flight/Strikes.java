package dev.deckle.runtime.mechanic.flight;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.runtime.sim.Ripples;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.Bounces;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.water.Splashes;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves a flying projectile for one tick, off whatever is in its way. The whole way is swept, so no
 * speed takes it through anything.
 */
final class Strikes {
  private static final int MOST_IN_A_TICK = 3;

  /** In metres a second: a slower blow is only sliding. */
  private static final double LEAST_BLOW = 2;

  /**
   * In metres: how far it is kept from a surface, and how far it falls with nothing under it before
   * it is lost.
   */
  private static final double GAP = 0.005;

  private static final double LONGEST_FALL = 2000;

  record Outcome(Vec3 position, boolean stopped) {}

  private record Strike(
      double share, Vec3 normal, Entity entity, @Nullable RigidBody body, boolean wet) {}

  private final World world;

  Strikes(World world) {
    this.world = world;
  }

  Outcome travel(Entity projectile, Voyage voyage) {
    Projectile settings = projectile.settings(Projectile.class);
    Vec3 at = aboveGround(projectile.pose().position(), settings.radius());
    double seconds = Simulation.TICK;
    for (int i = 0; i < MOST_IN_A_TICK; i++) {
      Vec3 motion = voyage.velocity.times(seconds);
      Strike strike = first(projectile, at, motion).orElse(null);
      if (strike == null) {
        return new Outcome(
            at.plus(motion),
            at.minus(projectile.start().position()).dot(world.physics().gravity().unit())
                > LONGEST_FALL);
      }
      at = at.plus(motion.times(strike.share)).plus(strike.normal.times(GAP));
      seconds *= 1 - strike.share;
      boolean sinks =
          strike.wet
              && -voyage.velocity.unit().y()
                  >= StrictMath.sin(Math.toRadians(settings.skipAngle()));
      boolean blow = -voyage.velocity.dot(strike.normal) >= LEAST_BLOW;
      if (strike.wet && (blow || sinks)) {
        world.announce(Splashes.class, projectile, strike.entity);
        Ripples.on(strike.entity).add(new Ripples.Ring(at, world.tick(), 1));
      }
      if (blow && !sinks) {
        voyage.bounces++;
        world.announce(Bounces.class, projectile, strike.entity);
      }
      voyage.velocity = rebound(settings, voyage.velocity, strike, at);
      boolean borne = strike.normal.dot(world.physics().gravity().unit()) < -0.3;
      if (sinks || (borne && voyage.velocity.length() < settings.restSpeed())) {
        return new Outcome(at, true);
      }
    }
    return new Outcome(at, false);
  }

  /** A loose body takes its share of the blow. */
  private static Vec3 rebound(Projectile settings, Vec3 velocity, Strike strike, Vec3 at) {
    RigidBody body = strike.body;
    Vec3 relative = velocity.minus(body == null ? Vec3.ZERO : body.movement().velocityAt(at));
    Vec3 change =
        relative.rebounded(strike.normal, settings.friction(), settings.bounce()).minus(relative);
    if (body == null || !body.isDynamic()) {
      return velocity.plus(change);
    }
    Vec3 point = at.minus(strike.normal.times(settings.radius()));
    Vec3 own = change.times(1 / (1 + settings.mass() * body.give(point, change.unit())));
    body.push(own.times(-settings.mass()), point);
    return velocity.plus(own);
  }

  private Vec3 aboveGround(Vec3 point, double radius) {
    return world
        .expanse()
        .groundAt(point)
        .map(ground -> point.withAxis(1, Math.max(point.y(), ground.point().y() + radius)))
        .orElse(point);
  }

  private Optional<Strike> first(Entity projectile, Vec3 from, Vec3 motion) {
    Projectile settings = projectile.settings(Projectile.class);
    return Stream.of(
            ground(from, motion, settings.radius()),
            body(projectile, from, motion),
            water(from, motion))
        .flatMap(Optional::stream)
        .min(Comparator.comparingDouble(Strike::share));
  }

  private Optional<Strike> ground(Vec3 from, Vec3 motion, double radius) {
    Expanse expanse = world.expanse();
    double share = expanse.firstTouch(from, from.plus(motion), radius).orElse(-1);
    return share < 0
        ? Optional.empty()
        : expanse
            .groundAt(from.plus(motion.times(share)))
            .map(
                ground ->
                    new Strike(share, ground.normal(), expanse.owner().orElseThrow(), null, false));
  }

  /** It meets what would stop the player. */
  private Optional<Strike> body(Entity projectile, Vec3 from, Vec3 motion) {
    Projectile settings = projectile.settings(Projectile.class);
    Ref<Thing> launcher = settings.launcher();
    Predicate<Entity> own =
        each -> each == projectile || (launcher != null && each.id().equals(launcher.id()));
    return world
        .physics()
        .sweep(
            world.player().body().orElseThrow(),
            new Collider.Capsule(Vec3.ZERO, settings.radius(), 2 * settings.radius()),
            from,
            motion,
            body ->
                !(body.collider() instanceof Collider.Ground)
                    && world.carrying().lineage(Entity.of(body)).noneMatch(own))
        .map(
            contact ->
                new Strike(
                    contact.hit().share(),
                    contact.hit().normal(),
                    Entity.of(contact.body()),
                    contact.body(),
                    false));
  }

  private Optional<Strike> water(Vec3 from, Vec3 motion) {
    return world.with(Water.class).stream()
        .filter(
            water ->
                from.y() >= water.pose().position().y()
                    && from.y() + motion.y() < water.pose().position().y())
        .map(
            water ->
                new Strike(
                    (water.pose().position().y() - from.y()) / motion.y(),
                    Vec3.UP,
                    water,
                    null,
                    true))
        .filter(
            strike ->
                strike
                    .entity
                    .settings(Water.class)
                    .covers(
                        strike.entity.pose().toLocal(from.plus(motion.times(strike.share))),
                        strike.entity.source().placement().scale()))
        .min(Comparator.comparingDouble(Strike::share));
  }
}
