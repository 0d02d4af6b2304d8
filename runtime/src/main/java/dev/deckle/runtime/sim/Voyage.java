package dev.deckle.runtime.sim;

import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;

/** How far a projectile has got in its flight. */
public final class Voyage {
  /** The stages of a flight, in order. */
  public enum Phase {
    AIMING,
    CHARGING,
    FLYING,
    RESTING
  }

  /**
   * Behind a projectile, the aim is this many degrees above the middle of the picture, so that the
   * land stays in sight.
   */
  private static final double AIM_LOFT = 18;

  private static final double FLIGHT_LOFT = 4;

  public Phase phase = Phase.AIMING;

  /** Its aim, and then the way that it flies. */
  public Course course = Course.AHEAD;

  /** What keys or rules have added to the aim. */
  public Course trim = Course.AHEAD;

  /** Where it was last steered. */
  public Course wish = Course.AHEAD;

  public Vec3 velocity = Vec3.ZERO;
  public double charge;
  public double heldSeconds;
  public double fuel;
  public double bank;
  public int bounces;
  public boolean boosting;

  /** The button must have been seen up, so that the click which closes a menu launches nothing. */
  public boolean buttonWasUp;

  public static Voyage of(Entity projectile) {
    return projectile.state(Voyage.class, Voyage::new);
  }

  /**
   * Starts it in level flight at its full speed, for a play from somewhere else than its launcher.
   */
  public void takeOff(double heading, Projectile settings) {
    phase = Phase.FLYING;
    course = new Course(heading, 0);
    velocity = course.direction().times(settings.fullSpeed());
    fuel = settings.fuel();
  }

  public boolean isLoaded() {
    return phase == Phase.AIMING || phase == Phase.CHARGING;
  }

  /** Whether its rider still has a say in where it goes. */
  public boolean isGuided(Projectile settings) {
    return isLoaded() || (phase == Phase.FLYING && settings.lift() > 0 && settings.steering() > 0);
  }

  /**
   * How far above where the player looks it is aimed or steered. A tracked hand points for itself.
   */
  public Course loft(Presence presence) {
    return presence.view() == Player.View.FOLLOW && !presence.roaming().isWorn()
        ? new Course(0, isLoaded() ? AIM_LOFT : FLIGHT_LOFT)
        : Course.AHEAD;
  }
}
