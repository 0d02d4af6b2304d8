package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Shoot;
import dev.deckle.shared.playthrough.Steer;
import dev.deckle.shared.playthrough.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells of a ridden projectile's flight in steps: the shot, and then where it was steered on
 * average, a stretch at a time.
 */
final class FlightTrack {
  private static final long STRETCH_TICKS = Simulation.ticks(0.5);

  private final World world;
  private Voyage.Phase phase = Voyage.Phase.AIMING;
  private Vec3 wishes = Vec3.ZERO;
  private int ticks;
  private boolean boosting;

  FlightTrack(World world) {
    this.world = world;
  }

  /** After each tick. Where the level has ended, the stretch so far is told at once. */
  List<Step> deeds(boolean ends) {
    Voyage voyage = world.presence().seat().map(Voyage::of).orElse(null);
    if (voyage == null) {
      return List.of();
    }
    List<Step> steps = new ArrayList<>();
    if (phase == Voyage.Phase.CHARGING && voyage.phase == Voyage.Phase.FLYING) {
      steps.add(
          new Shoot(
              Numbers.round(voyage.course.minus(Course.AHEAD).heading(), 2),
              Numbers.round(voyage.course.pitch(), 2),
              Numbers.round(voyage.charge, 3)));
    } else if (phase == Voyage.Phase.FLYING) {
      if (voyage.boosting != boosting) {
        tell(steps);
      }
      boosting = voyage.boosting;
      wishes = wishes.plus(voyage.wish.direction());
      if (++ticks == STRETCH_TICKS || ends || voyage.phase != Voyage.Phase.FLYING) {
        tell(steps);
      }
    }
    phase = voyage.phase;
    return steps;
  }

  private void tell(List<Step> steps) {
    if (ticks > 0) {
      Course course = Course.of(wishes);
      steps.add(
          new Steer(
              Numbers.round(course.heading(), 1),
              Numbers.round(Numbers.clamp(course.pitch(), -89, 89), 1),
              Numbers.round(ticks * Simulation.TICK, 3),
              boosting));
    }
    wishes = Vec3.ZERO;
    ticks = 0;
  }
}
