package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.FlyTo;
import dev.deckle.shared.playthrough.Shoot;
import dev.deckle.shared.playthrough.Steer;
import dev.deckle.shared.schema.Words;
import java.util.Optional;

/** The steps that aim, launch and steer the projectile that the player rides. */
final class Piloting {
  /**
   * A point is steered for from no nearer than this many metres, or the last of the way would be a
   * swerve.
   */
  private static final double LEAST_LEAD = 10;

  private static final long LONGEST_FLIGHT = Simulation.ticks(3600);

  private final Game game;
  private final Steering steering;

  Piloting(Game game, Steering steering) {
    this.game = game;
    this.steering = steering;
  }

  Task shoot(Shoot shot) {
    Entity projectile = ridden();
    Voyage voyage = Voyage.of(projectile);
    if (!voyage.isLoaded()) {
      throw new Task.Failed(
          "expected to shoot, but "
              + Words.quoted(projectile.source().name())
              + " had been launched already");
    }
    Course aim = new Course(shot.heading(), shot.pitch());
    long hold =
        Math.max(
            1,
            Simulation.ticks(shot.charge() * projectile.settings(Projectile.class).chargeTime()));
    return tick -> {
      if (!voyage.isLoaded()) {
        return Optional.empty();
      }
      if (tick > hold + 2) {
        throw new Task.Failed(
            "expected to shoot, but the button did nothing. A menu may have had the controls");
      }
      return Optional.of(frame(voyage, aim.minus(voyage.trim), tick > 0 && tick <= hold));
    };
  }

  Task steer(Steer step) {
    Voyage voyage = inFlight();
    return tick ->
        voyage.phase != Voyage.Phase.FLYING || tick >= Simulation.ticks(step.time())
            ? Optional.empty()
            : Optional.of(frame(voyage, new Course(step.heading(), step.pitch()), step.boosts()));
  }

  Task flyTo(FlyTo step) {
    Entity projectile = ridden();
    Voyage voyage = inFlight();
    Vec3 goal =
        game.world()
            .expanse()
            .origin()
            .plus(new Vec3(step.across(), step.height(), -step.distance()));
    Vec3 along = goal.minus(projectile.pose().position()).horizontal().unit();
    return tick -> {
      Vec3 way = goal.minus(projectile.pose().position());
      if (voyage.phase != Voyage.Phase.FLYING || way.dot(along) <= 0) {
        return Optional.empty();
      }
      if (tick > LONGEST_FLIGHT) {
        throw new Task.Failed(
            "expected to get there or to land, but it was still flying after an hour");
      }
      return Optional.of(
          frame(
              voyage,
              Course.of(way.plus(along.times(Math.max(0, LEAST_LEAD - way.length())))),
              step.boosts()));
    };
  }

  private InputFrame frame(Voyage voyage, Course course, boolean button) {
    return steering.pointing(course.minus(voyage.loft(game.world().presence())).rotation(), button);
  }

  private Voyage inFlight() {
    Voyage voyage = Voyage.of(ridden());
    if (voyage.isLoaded()) {
      throw new Task.Failed("expected to steer, but nothing had been launched");
    }
    return voyage;
  }

  private Entity ridden() {
    return game.world()
        .presence()
        .seat()
        .orElseThrow(
            () -> new Task.Failed("expected the player to ride a projectile, but they rode none"));
  }
}
