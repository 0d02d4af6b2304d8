package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.TurnOver;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the hand does in a play as steps: where things were taken to, and not each wobble on
 * the way.
 */
final class HandTrack {
  /** In metres a second. What is let go more slowly is put down. */
  private static final double THROWN = 2.5;

  /**
   * A slider or a hinge that goes back by this share of its range has been turned round on purpose.
   */
  private static final double REVERSAL = 0.2;

  /** In metres from its middle. Where a thing is taken further out, the steps keep the place. */
  private static final double OFF_MIDDLE = 0.5;

  private static final double LEAST_TWIST = 10;
  private static final long TWIST_PAUSE = Simulation.ticks(0.3);

  private final World world;
  private final Level level;
  private @Nullable Touch held;

  /**
   * The last value that a step went to, and the furthest from there that the guide has been since.
   */
  private double told;

  private double furthest;
  private double value;
  private Vec3 middle = Vec3.ZERO;
  private Quat toldTwist = Quat.NONE;
  private Quat twist = Quat.NONE;
  private long twistedAt;

  /**
   * Each corrects a step for as long as what was let go flies or coasts on, and then says that it
   * has done.
   */
  private final List<BooleanSupplier> corrections = new ArrayList<>();

  HandTrack(World world, Level level) {
    this.world = world;
    this.level = level;
  }

  /**
   * What the last tick's handling comes to. Later ticks may correct a step in the list.
   *
   * @param decisive whether something is to be expected now, so that what is still held must have
   *     been brought this far
   */
  List<Step> deeds(InputFrame input, boolean decisive) {
    corrections.removeIf(BooleanSupplier::getAsBoolean);
    List<Step> deeds = new ArrayList<>();
    Touch before = held;
    // No step can name what was spawned.
    Touch now =
        world
            .hands()
            .using(0)
            .filter(touch -> level.object(touch.entity().id()).isPresent())
            .orElse(null);
    boolean same = before != null && now != null && before.entity() == now.entity();
    if (before != null) {
      follow(before.entity(), input, !same, deeds);
      if (!same) {
        end(before, deeds);
      } else if (decisive) {
        deeds.addAll(unfinished());
        told = furthest = value;
      }
    }
    if (now != null && !same) {
      begin(now, input, deeds);
    }
    held = now;
    return deeds;
  }

  /** The step that brings what is still held to where it is. */
  List<Step> unfinished() {
    if (held == null || !held.manner().isGrip()) {
      return List.of();
    }
    return held.entity().source().has(Guide.class)
        ? isAtTold(held.entity()) ? List.of() : List.of(workTo(held.entity(), value))
        : List.of(new CarryTo(middle.rounded(2)));
  }

  private void begin(Touch touch, InputFrame input, List<Step> deeds) {
    Entity entity = touch.entity();
    if (touch.manner() == Interactive.Manner.HOLD
        && touch.point().distance(entity.middle()) > OFF_MIDDLE) {
      // A little way in, since the very edge would be missed from a step aside.
      deeds.add(
          new LookAt(
              touch
                  .point()
                  .plus(entity.middle().minus(touch.point()).unit().times(0.1))
                  .rounded(2)));
    }
    deeds.add(
        touch.manner().isGrip()
            ? new Grab(new Ref<>(entity.id()))
            : new Use(new Ref<>(entity.id())));
    told = furthest = value = entity.source().has(Guide.class) ? valueOf(entity) : 0;
    toldTwist = twist = input.hand().adjustment().twist();
    middle = entity.middle();
  }

  private void follow(Entity entity, InputFrame input, boolean ending, List<Step> deeds) {
    if (!entity.isInPlay()) {
      return;
    }
    middle = entity.middle();
    if (entity.source().has(Guide.class)) {
      Guide guide = entity.settings(Guide.class);
      double range = guide.most() - guide.least();
      value = valueOf(entity);
      if (Math.abs(furthest - told) < 0.05 * range || (value - furthest) * (furthest - told) > 0) {
        furthest = value;
      } else if (Math.abs(value - furthest)
          > Math.min(REVERSAL * range, 0.8 * Math.abs(furthest - told))) {
        deeds.add(workTo(entity, furthest));
        told = furthest;
        furthest = value;
      }
    } else if (entity.source().has(Holdable.class)) {
      twistedAt = twist.equals(input.hand().adjustment().twist()) ? twistedAt : world.tick();
      twist = input.hand().adjustment().twist();
      Quat turn = twist.times(toldTwist.inverse());
      if ((ending || world.tick() > twistedAt + TWIST_PAUSE)
          && Math.toDegrees(turn.radians().length()) > LEAST_TWIST) {
        if (entity.isLoose()) {
          deeds.add(new TurnOver(turn.degrees().rounded(0)));
        }
        toldTwist = twist;
      }
    }
  }

  private void end(Touch touch, List<Step> deeds) {
    Entity entity = touch.entity();
    if (touch.manner() == Interactive.Manner.HOLD) {
      putDown(entity, deeds);
    } else if (touch.manner() != Interactive.Manner.PRESS) {
      if (touch.manner().isGrip() && slippedFromItsEnd(entity)) {
        deeds.add(workTo(entity, furthest));
      } else if (touch.manner().isGrip() && !isAtTold(entity)) {
        deeds.add(workTo(entity, value));
        followCoasting(entity, deeds, deeds.size() - 1);
      }
      deeds.add(new OpenHand());
    }
  }

  private void putDown(Entity entity, List<Step> deeds) {
    Entity socket =
        world
            .carrying()
            .lineage(entity)
            .skip(1)
            .filter(above -> above.source().has(Socket.class))
            .findFirst()
            .orElse(null);
    if (socket != null) {
      deeds.add(
          new CarryTo(
              socket
                  .pose()
                  .toWorld(socket.settings(Socket.class).seat(socket.source().placement().scale()))
                  .position()
                  .rounded(2)));
      deeds.add(new OpenHand());
      if (level.object(socket.id()).isPresent()) {
        deeds.add(
            new WaitUntil(
                Expectations.PATIENCE,
                new Compare(
                    new Expression(
                        Expression.of(socket.source()) + "." + Words.key(Readout.FILLED)),
                    Comparison.EQUAL,
                    new Expression("yes"))));
      }
    } else if (entity.isInPlay()
        && velocityOf(entity).minus(world.presence().bearing().velocity()).horizontal().length()
            > THROWN) {
      deeds.add(new ThrowAt(middle.rounded(2)));
      followFlight(entity, deeds, deeds.size() - 1);
    } else {
      deeds.addAll(List.of(new CarryTo(middle.rounded(2)), new OpenHand()));
    }
  }

  /** A door that was flung open is taken to where it came to rest. */
  private void followCoasting(Entity entity, List<Step> deeds, int index) {
    double way = value - told;
    double[] last = {value};
    corrections.add(
        () -> {
          if (!entity.isInPlay()
              || world.hands().hold(entity)
              || (valueOf(entity) - last[0]) * way <= 0) {
            return true;
          }
          last[0] = valueOf(entity);
          deeds.set(index, workTo(entity, last[0]));
          return false;
        });
  }

  /** A throw is at whatever it first hits. */
  private void followFlight(Entity entity, List<Step> deeds, int index) {
    Vec3 first = velocityOf(entity).horizontal();
    corrections.add(
        () -> {
          if (!entity.isInPlay()
              || velocityOf(entity).horizontal().distance(first) > 0.15 * first.length()) {
            return true;
          }
          deeds.set(index, new ThrowAt(entity.middle().rounded(2)));
          return false;
        });
  }

  /** A rule may have waited for that end, so it counts for more than where the hand left off. */
  private boolean slippedFromItsEnd(Entity entity) {
    Guide guide = entity.settings(Guide.class);
    Step reached = workTo(entity, furthest);
    return !reached.equals(workTo(entity, told))
        && (reached.equals(workTo(entity, guide.most()))
            || reached.equals(workTo(entity, guide.least())));
  }

  private boolean isAtTold(Entity entity) {
    return workTo(entity, value).equals(workTo(entity, told));
  }

  private double valueOf(Entity entity) {
    return world.read(entity.id(), Readout.VALUE);
  }

  private static Vec3 velocityOf(Entity entity) {
    return entity.body().map(body -> body.movement().velocity()).orElse(Vec3.ZERO);
  }

  /** What is all but at an end or a detent is taken right there, since rules wait for those. */
  private static Step workTo(Entity entity, double value) {
    Guide guide = entity.settings(Guide.class);
    double stop = guide.stop(guide.stopNearest(value));
    return new WorkTo(
        Math.abs(stop - value) < 0.01 * (guide.stop(1) - guide.stop(0))
            ? Numbers.round(stop, 3)
            : guide.limited(Numbers.round(value, guide instanceof Hinge ? 0 : 2)));
  }
}
