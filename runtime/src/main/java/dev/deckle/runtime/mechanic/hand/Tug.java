package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Rattles;
import dev.deckle.shared.handling.SlideAim;
import dev.deckle.shared.handling.TurnAim;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;

/**
 * Works a slider or a hinge. All is judged in the space that it has at value 0, so that it can be
 * on something that moves.
 */
final class Tug implements Grasp {
  /** How far in degrees the hand's goal may run ahead of a hinge that is held back. */
  private static final double MOST_LEAD = 120;

  /**
   * How far in metres beyond its reach the player may go before it slips, and a tracked hand from
   * the grip.
   */
  private static final double SLIP = 0.6;

  private static final long HIDDEN_TICKS = Simulation.ticks(0.5);

  private final World world;
  private final Rail rail;
  private final Vec3 grip;
  private final SlideAim slide;
  private final TurnAim turn;
  private final double first;
  private final double firstOffset;
  private Ray look;
  private Pose palm;
  private double goal;
  private long hiddenTicks;

  /** Taken shut, with its handle at the rim, where a look at the hinge can only mean to open it. */
  private boolean unlatching;

  Tug(World world, Touch touch, Arm arm) {
    this.world = world;
    rail = Rail.of(world, touch.entity());
    grip = entity().pose().toLocal(touch.point());
    Pose zero = rail.zero();
    Vec3 axis = rail.guide().direction();
    look = zero.toLocal(arm.look());
    palm = zero.toLocal(arm.palm());
    slide = new SlideAim(zero.toLocal(touch.point()), axis, look.origin(), down(arm));
    turn = TurnAim.through(grip, rail.pivot(), axis, arm.tracked() ? 0 : rail.radius());
    first = rail.value();
    firstOffset = offset(arm.tracked());
    goal = first;
    unlatching = rail.guide().share(first) < 0.01;
    if (rail.isLocked()) {
      world.announce(Rattles.class, entity(), null);
    }
  }

  @Override
  public Entity entity() {
    return rail.entity;
  }

  @Override
  public Vec3 point() {
    return entity().pose().toWorld(grip);
  }

  @Override
  public boolean follow(Arm arm) {
    if (!arm.closed() || !entity().isLoose()) {
      return false;
    }
    Ray lastLook = look;
    Pose lastPalm = palm;
    look = rail.zero().toLocal(arm.look());
    palm = rail.zero().toLocal(arm.palm());
    if (rail.guide() instanceof Hinge) {
      goal += arm.tracked() ? turnByHand(lastPalm) : turnByLook(lastLook, arm);
      goal = Numbers.clamp(goal, rail.value() - MOST_LEAD, rail.value() + MOST_LEAD);
    } else {
      goal = first + offset(arm.tracked()) - firstOffset;
    }
    goal = rail.guide().limited(goal);
    rail.pullTo(goal);
    double away = arm.eyes().distance(point());
    hiddenTicks =
        Reaching.clearance(world, Reaching.towards(arm.eyes(), point()), away, entity())
                < away - SLIP / 2
            ? hiddenTicks + 1
            : 0;
    return hiddenTicks < HIDDEN_TICKS
        && (arm.tracked()
            ? arm.palm().position().distance(point()) < SLIP
            : away < rail.guide().reach() + SLIP);
  }

  @Override
  public void end() {
    rail.pullTo(null);
  }

  private double offset(boolean tracked) {
    return tracked ? palm.position().dot(slide.axis()) : slide.offset(look);
  }

  private double turnByLook(Ray last, Arm arm) {
    unlatching &= turn.isAtRim(look.origin(), goal);
    return unlatching
        ? turn.opening(last, look, down(arm), goal)
        : turn.change(last, look, down(arm), goal);
  }

  /** At the hub, as on a knob or a key, the wrist turns it. */
  private double turnByHand(Pose last) {
    double wrist =
        Math.toDegrees(palm.rotation().times(last.rotation().inverse()).radians().dot(turn.axis()));
    return turn.between(last.position(), palm.position())
        + wrist * (1 - turn.clearOfHub(last.position()) * turn.clearOfHub(palm.position()));
  }

  private Vec3 down(Arm arm) {
    return rail.zero().rotation().inverse().turn(arm.down());
  }
}
