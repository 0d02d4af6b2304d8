package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The steps that work the hand. They only look, turn the wheel and press, as a person does. */
final class Handiwork {
  private static final long PATIENCE = Simulation.ticks(4);
  private static final long SETTLING = Simulation.ticks(0.5);

  /** How fast the look leads a handle, and the wheel an object, in metres a second. */
  private static final double PACE = 1;

  /**
   * How far above its mark a throw is aimed, in degrees, and how hard the wheel flings it, in m/s².
   */
  private static final double LOFT = 14;

  private static final double FLING = 60;

  private final Game game;
  private final Steering steering;

  Handiwork(Game game, Steering steering) {
    this.game = game;
    this.steering = steering;
  }

  Task taskFor(HandStep step) {
    if (step instanceof Grab grab) {
      return close(requireNonNull(grab.object()), true);
    }
    if (step instanceof Use use) {
      return close(requireNonNull(use.object()), false);
    }
    if (step instanceof WorkTo work) {
      return workTo(work.value());
    }
    if (step instanceof CarryTo carry) {
      return carryTo(carry.point());
    }
    if (step instanceof TurnOver turn) {
      return turnOver(Quat.ofDegrees(turn.angles()));
    }
    return step instanceof ThrowAt mark
        ? throwAt(mark.point())
        : tick -> freeHand() ? Optional.empty() : Optional.of(steering.idle());
  }

  /** Says whether it is free already. A note takes a press to put down. */
  private boolean freeHand() {
    boolean was = steering.grip;
    steering.grip =
        !was && using().filter(touch -> touch.manner() == Interactive.Manner.READ).isPresent();
    return !was && using().isEmpty();
  }

  private Task close(Ref<Thing> object, boolean keeps) {
    return new Task() {
      private int turning = -1;

      @Override
      public Optional<InputFrame> next(int tick) {
        if (turning < 0 && !freeHand()) {
          return Optional.of(steering.idle());
        }
        String wish = "expected to " + (keeps ? "grab " : "press or read ") + steering.name(object);
        if (++turning <= Steering.TURN_TICKS + 1) {
          Entity part =
              game.world()
                  .inPlay(object.id())
                  .orElseThrow(() -> new Failed(wish + ", but it was not in play"));
          steering.turnTo(
              lookedAtOn(part)
                  .orElseGet(
                      () ->
                          spotOn(
                              game.world(), game.world().presence().sights(), part, keeps, wish)),
              turning);
          steering.grip = turning > Steering.TURN_TICKS;
          return Optional.of(steering.idle());
        }
        if (turning > Steering.TURN_TICKS + 2) {
          return Optional.empty();
        }
        if (using().isEmpty() && keeps) {
          throw new Failed(wish + ", but the hand did not close on it");
        }
        steering.grip = keeps;
        return Optional.of(steering.idle());
      }
    };
  }

  /** A long thing can only be held out over a gap by its end, so a look may choose the grip. */
  private Optional<Vec3> lookedAtOn(Entity part) {
    World world = game.world();
    return Optional.ofNullable(steering.lookedAt)
        .filter(
            point ->
                Reaching.along(world, Reaching.towards(world.presence().sights(), point))
                    .filter(
                        touch ->
                            touch.entity() == part && touch.manner() == Interactive.Manner.HOLD)
                    .isPresent());
  }

  /** What a part stands for, if that can be gripped, or else pressed or read. */
  static Entity usable(World world, Entity part, boolean gripped, String wish) {
    return world
        .carrying()
        .lineage(part)
        .filter(
            each ->
                each.source()
                    .component(Interactive.class)
                    .filter(way -> way.reach() > 0)
                    .isPresent())
        .findFirst()
        .filter(each -> each.settings(Interactive.class).manner().isGrip() == gripped)
        .orElseThrow(
            () ->
                new Task.Failed(
                    wish
                        + ", but it has no "
                        + (gripped ? "Holdable, Slider or Hinge" : "Button or Note")
                        + " that can be used"));
  }

  /**
   * A point of it that can be used by someone with their eyes there. A door or a wheel is taken
   * near its edge.
   */
  static Vec3 spotOn(World world, Vec3 eyes, Entity part, boolean gripped, String wish) {
    Entity whole = usable(world, part, gripped, wish);
    Comparator<Vec3> order =
        whole == part && whole.settings(Interactive.class) instanceof Hinge hinge
            ? Comparator.comparingDouble(
                local ->
                    -local
                        .minus(hinge.pivot().times(part.source().placement().scale()))
                        .without(hinge.direction())
                        .length())
            : Comparator.comparingDouble(part.bounds().centre()::distance);
    return IntStream.range(0, 125)
        .mapToObj(
            i ->
                part.bounds()
                    .centre()
                    .plus(
                        part.bounds()
                            .size()
                            .times(new Vec3(spread(i), spread(i / 5), spread(i / 25)))))
        .sorted(order)
        .map(part.pose()::toWorld)
        .filter(
            point ->
                Reaching.along(world, Reaching.towards(eyes, point))
                    .filter(touch -> touch.entity() == whole)
                    .isPresent())
        .findFirst()
        .orElseThrow(
            () ->
                new Task.Failed(
                    wish
                        + ", but "
                        + (eyes.distance(part.middle()) > whole.settings(Interactive.class).reach()
                            ? "it was "
                                + Numbers.brief(eyes.distance(part.middle()), 1)
                                + " m away, which is out of reach"
                            : "something was in the way")));
  }

  /** Five shares of a box's size from its middle, the middle first. */
  private static double spread(int number) {
    return List.of(0.0, 0.22, -0.22, 0.45, -0.45).get(number % 5);
  }

  private Task workTo(double wanted) {
    Entity entity = held("slide or turn something", Guide.class).entity();
    Guide guide = entity.settings(Guide.class);
    Vec3 scale = entity.source().placement().scale();
    Vec3 grip = entity.pose().toLocal(using().orElseThrow().point());
    double metresEach = Math.max(1e-3, guide.displaced(1, scale).toWorld(grip).distance(grip));
    Cranking cranking = new Cranking(game, entity, wanted);
    return new Task() {
      private Vec3 gaze = steering.gaze(entity.pose().toWorld(grip));

      @Override
      public Optional<InputFrame> next(int tick) {
        if (cranking.isDone(tick, using().isPresent())) {
          return Optional.empty();
        }
        // The look goes the way that the handle should.
        double speed = cranking.speed();
        double step = cranking.step(Math.min(PACE / metresEach, 240));
        Vec3 lead = entity.pose().toWorld(guide.displaced(0.1 * speed, scale)).toWorld(grip);
        Pose ahead = entity.pose().toWorld(guide.displaced(0.1 * speed + step, scale));
        Vec3 way = ahead.toWorld(grip).minus(lead);
        // Whatever the look has strayed across the handle's path is taken back.
        gaze = gaze.plus(way).plus(lead.minus(gaze).without(way.unit()).times(0.05));
        steering.turnTo(gaze, Steering.TURN_TICKS);
        return Optional.of(steering.idle());
      }
    };
  }

  private Task carryTo(Vec3 point) {
    Entity entity = held("bring something to " + point, Holdable.class).entity();
    // Once it has been turned over, its middle is off the line of sight.
    Vec3[] aside = {Vec3.ZERO};
    double glued = game.world().read(entity.id(), Readout.GLUED);
    return tick -> {
      Touch touch = using().orElse(null);
      boolean there = entity.middle().distance(point) < 0.03 && entity.speed() < 0.2;
      boolean stuck = game.world().read(entity.id(), Readout.GLUED) > glued;
      if (there || stuck || (touch == null && entity.isInPlay() && !entity.isLoose())) {
        return Optional.empty();
      }
      if (touch == null || tick > PATIENCE) {
        throw new Task.Failed(
            "expected to bring "
                + Words.quoted(entity.source().name())
                + " to "
                + point
                + ", but it "
                + (touch == null ? "slipped from the hand" : "got no further")
                + " at "
                + entity.middle().rounded(2));
      }
      Vec3 eyes = game.world().presence().sights();
      if (entity.speed() < 0.05) {
        aside[0] =
            entity
                .middle()
                .minus(steering.gaze(entity.middle()))
                .atMost(entity.bounds().diagonal());
      }
      steering.turnTo(point.minus(aside[0]), 0);
      stretch(
          Numbers.clamp(3 * (eyes.distance(point) - eyes.distance(entity.middle())), -PACE, PACE)
              * Simulation.TICK);
      return Optional.of(steering.idle());
    };
  }

  private Task turnOver(Quat turn) {
    held("turn something over", Holdable.class);
    Quat first = steering.adjustment.twist();
    return tick -> {
      steering.adjustment =
          new Hand.Adjustment(
              steering.adjustment.stretch(),
              Quat.NONE.evenlyTowards(turn, Math.min(1, (double) tick / SETTLING)).times(first),
              steering.adjustment.notches());
      return tick > 2 * SETTLING ? Optional.empty() : Optional.of(steering.idle());
    };
  }

  private Task throwAt(Vec3 point) {
    Entity entity = held("throw something", Holdable.class).entity();
    return tick -> {
      if (!steering.grip) {
        return Optional.empty();
      }
      Touch touch = held("throw something", Holdable.class);
      Vec3 gravity = game.world().physics().gravity();
      long flung = tick - 3 * SETTLING;
      if (flung < 0) {
        Vec3 way =
            point
                .plus(touch.point().minus(entity.middle()))
                .minus(game.world().presence().sights());
        steering.turnTo(
            game.world()
                .presence()
                .sights()
                .plus(way)
                .minus(gravity.unit().times(way.length() * StrictMath.tan(Math.toRadians(LOFT)))),
            tick);
        stretch(-3 * PACE * Simulation.TICK);
      } else {
        stretch(FLING * flung * Simulation.TICK * Simulation.TICK);
        RigidBody body = entity.body().orElseThrow();
        Vec3 velocity = body.movement().velocity();
        Vec3 way = point.minus(body.centreOfMass());
        double seconds =
            way.horizontal().length() / Math.max(1e-3, velocity.dot(way.horizontal().unit()));
        steering.grip =
            velocity
                    .times(seconds)
                    .plus(gravity.times(seconds * seconds / 2))
                    .minus(way)
                    .dot(gravity)
                > 0;
        if (flung > SETTLING) {
          throw new Task.Failed(
              "expected to throw "
                  + Words.quoted(entity.source().name())
                  + " at "
                  + point
                  + ", but that is too far");
        }
      }
      return Optional.of(steering.idle());
    };
  }

  private void stretch(double metres) {
    steering.adjustment = steering.adjustment.stretched(metres);
  }

  private Touch held(String wish, Class<? extends Interactive> kind) {
    return using()
        .filter(touch -> touch.entity().source().has(kind))
        .orElseThrow(
            () ->
                new Task.Failed(
                    "expected to " + wish + ", but the hand held no " + Words.label(kind)));
  }

  private Optional<Touch> using() {
    return game.world().hands().using(0);
  }
}
