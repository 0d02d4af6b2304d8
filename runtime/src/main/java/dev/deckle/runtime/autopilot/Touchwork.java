package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.HandStep;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.TurnOver;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;

/** The steps that hold, slide, turn, press and read, for a tracked hand. */
record Touchwork(Game game, Puppet puppet, Steering steering) {
  private static final long PATIENCE = Simulation.ticks(4);

  /**
   * In metres: from how far off a hand comes straight in, and how far it leads a handle at most.
   */
  private static final double HOVER = 0.15;

  private static final double LEAD = 0.12;

  /** In metres and degrees a second. */
  private static final double PACE = 0.8;

  private static final double TURNING = 240;

  /** Within this many metres of its axis, a hinge is turned by the wrist. */
  private static final double KNOB = 0.08;

  Task taskFor(HandStep step) {
    if (step instanceof Grab grab) {
      return open().then(() -> close(requireNonNull(grab.object()), true));
    }
    if (step instanceof Use use) {
      return open().then(() -> close(requireNonNull(use.object()), false));
    }
    if (step instanceof WorkTo work) {
      return workTo(holding("slide or turn something", Guide.class), work.value());
    }
    if (step instanceof CarryTo carry) {
      return carryTo(holding("bring something to " + carry.point(), Holdable.class), carry.point());
    }
    if (step instanceof TurnOver turn) {
      return turnOver(
          holding("turn something over", Holdable.class), Quat.ofDegrees(turn.angles()));
    }
    return step instanceof ThrowAt mark
        ? new Pitching(
                game, puppet, steering, holding("throw something", Holdable.class), mark.point())
            .task()
        : open();
  }

  /** A note takes a squeeze to put down. */
  private Task open() {
    Task all = Task.DONE;
    for (PuppetArm arm : puppet.arms()) {
      if (puppet.tool(arm).isEmpty() && (arm.grip || puppet.using(arm).isPresent())) {
        all =
            all.then(
                    () ->
                        puppet.squeeze(
                            arm,
                            puppet
                                .using(arm)
                                .filter(touch -> touch.manner() == Interactive.Manner.READ)
                                .isPresent()))
                .then(() -> puppet.squeeze(arm, false))
                .andFinally(arm::rest);
      }
    }
    return all;
  }

  private Task close(Ref<Thing> object, boolean keeps) {
    String wish = "expected to " + (keeps ? "grab " : "press or read ") + steering.name(object);
    Entity part =
        game.world()
            .inPlay(object.id())
            .orElseThrow(() -> new Task.Failed(wish + ", but it was not in play"));
    Entity whole = Handiwork.usable(game.world(), part, keeps, wish);
    Vec3 spot = Handiwork.spotOn(game.world(), puppet.standpoint(), part, keeps, wish);
    Vec3 local =
        part.pose()
            .toLocal(
                Reaching.along(game.world(), Reaching.towards(puppet.standpoint(), spot))
                    .orElseThrow()
                    .point());
    Vec3 travel =
        whole
            .source()
            .component(PushButton.class)
            .map(button -> whole.pose().rotation().turn(button.travel()))
            .orElse(Vec3.ZERO);
    Vec3 sight = spot.minus(puppet.standpoint());
    // A button is pushed the way that it goes, or its neighbour would be.
    Vec3 inwards = (travel.dot(sight) > 0 ? travel : sight).unit();
    DoubleFunction<Pose> before =
        metres ->
            new Pose(part.pose().toWorld(local).minus(inwards.times(metres)), Quat.facing(sight));
    PuppetArm arm = puppet.spare();
    BooleanSupplier has =
        () -> puppet.using(arm).filter(touch -> touch.entity() == whole).isPresent();
    World world = game.world();
    Task touching =
        puppet
            .reach(arm, () -> before.apply(HOVER), PuppetArm.BRISK)
            .then(() -> puppet.reach(arm, () -> before.apply(0), PuppetArm.CAREFUL).until(has))
            .then(
                () ->
                    whole.source().has(PushButton.class)
                        ? Task.DONE
                        : puppet.squeeze(arm, true).until(has))
            .andFinally(
                () -> {
                  if (!has.getAsBoolean()) {
                    throw new Task.Failed(
                        wish
                            + ", but "
                            + (arm.isThere(puppet.eyes())
                                ? "the hand did not close on it"
                                : shortfall(arm)));
                  }
                });
    return keeps
        ? touching
        : touching
            .then(
                () -> {
                  arm.grip = false;
                  return puppet
                      .reach(arm, () -> before.apply(HOVER), PuppetArm.BRISK)
                      .until(() -> game.world() != world || game.hasQuit());
                })
            .andFinally(
                () -> {
                  if (!has.getAsBoolean()) {
                    arm.rest();
                  }
                });
  }

  private String shortfall(PuppetArm arm) {
    return "the arm was " + Numbers.brief(arm.gap(puppet.eyes()), 2) + " m too short";
  }

  private Task workTo(PuppetArm arm, double wanted) {
    Entity entity = held(arm);
    Guide guide = entity.settings(Guide.class);
    Vec3 scale = entity.source().placement().scale();
    Pose grip = entity.pose().toLocal(puppet.pose(arm));
    double metresEach =
        Math.max(
            1e-4, guide.displaced(1, scale).toWorld(grip.position()).distance(grip.position()));
    boolean byWrist = guide instanceof Hinge && metresEach < Math.toRadians(KNOB);
    double fastest = Math.min(PACE / metresEach, TURNING);
    double mostLead = Math.min(LEAD / metresEach, 45);
    Cranking cranking = new Cranking(game, entity, wanted);
    double[] asked = {cranking.value()};
    return tick -> {
      if (cranking.isDone(tick, puppet.using(arm).isPresent())) {
        return Optional.empty();
      }
      double value = cranking.value();
      if (arm.gap(puppet.eyes()) < LEAD / 2) {
        asked[0] =
            Numbers.clamp(asked[0] + cranking.step(fastest), value - mostLead, value + mostLead);
      }
      Pose goal = entity.pose().toWorld(guide.displaced(asked[0] - value, scale)).toWorld(grip);
      puppet.lead(
          arm,
          byWrist
              ? goal
              : new Pose(goal.position(), Quat.facing(goal.position().minus(puppet.standpoint()))),
          PuppetArm.BRISK);
      return Optional.of(puppet.idle());
    };
  }

  private Task carryTo(PuppetArm arm, Vec3 point) {
    Entity entity = held(arm);
    double glued = game.world().read(entity.id(), Readout.GLUED);
    Quat rotation = puppet.pose(arm).rotation();
    Vec3[] hand = {point.plus(puppet.pose(arm).position().minus(entity.middle()))};
    return tick -> {
      boolean gone = puppet.using(arm).isEmpty();
      if ((entity.middle().distance(point) < 0.03 && entity.speed() < 0.2)
          || game.world().read(entity.id(), Readout.GLUED) > glued
          || (gone && entity.isInPlay() && !entity.isLoose())) {
        return Optional.empty();
      }
      if (gone || tick > 2 * PATIENCE) {
        throw new Task.Failed(
            "expected to bring "
                + Words.quoted(entity.source().name())
                + " to "
                + point
                + ", but "
                + (gone
                    ? "it slipped from the hand"
                    : arm.isThere(puppet.eyes())
                        ? "it got no further"
                        : shortfall(arm) + ", with it")
                + " at "
                + entity.middle().rounded(2));
      }
      // What hangs or lags from the hand is made up for, once the hand is there.
      if (tick > 0
          && arm.isThere(puppet.eyes())
          && entity.speed() < 0.2
          && hand[0].distance(puppet.using(arm).orElseThrow().point()) < LEAD) {
        hand[0] = hand[0].plus(point.minus(entity.middle()).atMost(0.25 * Simulation.TICK));
      }
      puppet.lead(arm, new Pose(hand[0], rotation), PACE);
      return Optional.of(puppet.idle());
    };
  }

  /** About the thing's middle, and by the axes of the look at it. */
  private Task turnOver(PuppetArm arm, Quat turn) {
    Vec3 middle = held(arm).middle();
    Pose first = puppet.pose(arm).movedBy(middle.negated());
    Quat view = Quat.facing(middle.minus(puppet.standpoint()));
    Quat whole = view.times(turn).times(view.inverse());
    long ticks = Simulation.ticks(0.6);
    return tick -> {
      puppet.lead(
          arm,
          new Pose(middle, Quat.NONE.evenlyTowards(whole, Math.min(1, (double) tick / ticks)))
              .toWorld(first),
          PuppetArm.BRISK);
      return tick > 2 * ticks ? Optional.empty() : Optional.of(puppet.idle());
    };
  }

  private PuppetArm holding(String wish, Class<? extends Interactive> kind) {
    return puppet.arms().stream()
        .filter(
            arm -> puppet.using(arm).filter(touch -> touch.entity().source().has(kind)).isPresent())
        .findFirst()
        .orElseThrow(
            () ->
                new Task.Failed(
                    "expected to " + wish + ", but the hand held no " + Words.label(kind)));
  }

  private Entity held(PuppetArm arm) {
    return puppet.using(arm).orElseThrow().entity();
  }
}
