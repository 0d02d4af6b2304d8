package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Bearing;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that move the player and their hand. */
final class Steering {
  static final double ARRIVED = 0.03;
  private static final double LANDED = 0.2;
  private static final double TURN_PER_TICK = 0.12;

  /** In metres: an object that vanishes from further away has not been collected. */
  private static final double COLLECTING = 4;

  private static final int BUMP_TICKS = Simulation.TICKS_PER_SECOND / 4;
  static final int TURN_TICKS = Simulation.TICKS_PER_SECOND / 2;
  private static final int PATIENCE_TICKS = 4 * Simulation.TICKS_PER_SECOND;

  private final Game game;
  private final Set<String> held = new TreeSet<>();
  private World world;
  private Quat look;
  private boolean jumpHeld;

  /** What the hand does until it is told otherwise. */
  boolean grip;

  Hand.Adjustment adjustment = Hand.Adjustment.NONE;

  /** What a step last looked at, until the player walks on. */
  @Nullable Vec3 lookedAt;

  Steering(Game game) {
    this.game = game;
    world = game.world();
    look = game.startingLook();
  }

  /** A level that has just started turns the view, as it does a person's. */
  void follow(World current) {
    if (current != world) {
      world = current;
      look = game.startingLook();
    }
  }

  InputFrame idle() {
    return frame(0, Vec3.ZERO, false, false);
  }

  /** Turns the view at once, with the button down or up. */
  InputFrame pointing(Quat way, boolean trigger) {
    look = way;
    return frame(0, Vec3.ZERO, false, trigger);
  }

  Task walkTo(Vec3 point) {
    Approach approach = new Approach();
    return tick -> {
      double distance = wayTo(point).length();
      approach.check(tick, distance, point::toString);
      return distance < ARRIVED ? Optional.empty() : Optional.of(towards(point, false));
    };
  }

  Task walkTo(Ref<Thing> object) {
    Approach approach = new Approach();
    return tick -> {
      Entity goal = inPlay(object).orElse(null);
      if (goal == null) {
        if (tick > 0 && approach.nearest < COLLECTING) {
          return Optional.empty();
        }
        throw new Task.Failed("expected to reach " + name(object) + ", but it was not in play");
      }
      double distance = wayTo(goal.middle()).length();
      if (distance < ARRIVED || (approach.stuckTicks(tick) > BUMP_TICKS && touches(goal))) {
        return Optional.empty();
      }
      approach.check(tick, distance, () -> name(object) + " at " + goal.middle().rounded(2));
      return Optional.of(towards(goal.middle(), false));
    };
  }

  Task lookAt(Supplier<Vec3> point) {
    return tick -> {
      if (tick > TURN_TICKS) {
        return Optional.empty();
      }
      lookedAt = point.get();
      turnTo(lookedAt, tick);
      return Optional.of(idle());
    };
  }

  Task lookAt(Ref<Thing> object) {
    return lookAt(
        () ->
            inPlay(object)
                .orElseThrow(
                    () ->
                        new Task.Failed(
                            "expected to see " + name(object) + ", but it was not in play"))
                .middle());
  }

  /** Down for at least one tick, and then up for one, so that the next press is a new one. */
  Task hold(Ref<InputAction> input, double seconds) {
    long down = Math.max(1, Simulation.ticks(seconds));
    return tick -> tick > down ? Optional.empty() : setHeld(input, tick < down).next(0);
  }

  Task setHeld(Ref<InputAction> input, boolean down) {
    return tick -> {
      if (down) {
        held.add(input.id().text());
      } else {
        held.remove(input.id().text());
      }
      return tick == 0 ? Optional.of(idle()) : Optional.empty();
    };
  }

  /**
   * Ends once the player's height has stopped changing, whether or not something overhead has
   * stopped it.
   */
  Task crouch(boolean down) {
    return new Task() {
      private double height;

      @Override
      public Optional<InputFrame> next(int tick) {
        if (down && !game.world().player().settings(Player.class).crouches()) {
          throw new Failed("expected to crouch, but the player has no crouch and stand curves");
        }
        if (down) {
          held.add(InputFrame.CROUCH);
        } else {
          held.remove(InputFrame.CROUCH);
        }
        double before = height;
        height = game.world().presence().bearing().height();
        return tick > 0 && Math.abs(height - before) < 1e-9
            ? Optional.empty()
            : Optional.of(idle());
      }
    };
  }

  /** Lets go of the button after some ticks, or on landing. */
  Task jumpTo(Vec3 point, long hold) {
    return new Task() {
      private int takeOff = -1;

      @Override
      public Optional<InputFrame> next(int tick) {
        boolean grounded = game.world().presence().bearing().grounded();
        Bearing bearing = game.world().presence().bearing();
        double soles = feet().y() + (bearing.upsideDown() ? bearing.height() : 0);
        if (tick > 3 * PATIENCE_TICKS
            || (takeOff >= 0 && grounded && Math.abs(soles - point.y()) > LANDED)) {
          throw new Failed("expected to land at " + point);
        }
        if (takeOff >= 0) {
          boolean there = grounded && wayTo(point).length() < ARRIVED;
          return there
              ? Optional.empty()
              : Optional.of(towards(point, !grounded && tick - takeOff < hold));
        }
        // A button that is still down from the last jump would make no new one.
        takeOff = grounded && !jumpHeld ? tick : -1;
        return Optional.of(takeOff >= 0 ? towards(point, true) : idle());
      }
    };
  }

  Task cutAt(Vec3 point, double roll) {

    return new Task() {
      private @Nullable Entity target;
      private long aimedTick;

      @Override
      public Optional<InputFrame> next(int tick) {
        turnTo(point, tick);
        if (tick == TURN_TICKS + 1) {
          aimedTick = game.world().tick();
          target = game.world().cutAim().map(World.CutAim::target).orElse(null);
        }
        if (tick <= TURN_TICKS + 1) {
          return Optional.of(frame(roll, Vec3.ZERO, false, tick == TURN_TICKS));
        }
        if (target == null || target.flash().filter(flash -> flash.tick() > aimedTick).isEmpty()) {
          boolean armed =
              game.world().inHand().filter(tool -> tool.source().has(Scissors.class)).isPresent();
          throw new Failed(
              "expected to cut at "
                  + point
                  + ", but "
                  + (armed
                      ? "nothing cuttable was in reach there"
                      : "the player holds no scissors"));
        }
        return game.world().cuts().pending().stream().anyMatch(cut -> cut.entity() == target)
                && tick <= TURN_TICKS + 1 + Cuts.DELAY
            ? Optional.of(idle())
            : Optional.empty();
      }
    };
  }

  Task glueAt(Vec3 point) {
    return tick -> {
      turnTo(point, tick);
      if (tick == TURN_TICKS + 1
          && game.world().dabs().all().stream().noneMatch(dab -> dab.state() == Dab.State.AIMED)) {
        boolean armed =
            game.world().inHand().filter(tool -> tool.source().has(Glue.class)).isPresent();
        throw new Task.Failed(
            "expected to glue at "
                + point
                + ", but "
                + (armed
                    ? "nothing that takes glue was in reach there"
                    : "the player holds no glue"));
      }
      return tick > TURN_TICKS + 2
          ? Optional.empty()
          : Optional.of(frame(0, Vec3.ZERO, false, tick == TURN_TICKS + 1));
    };
  }

  /** With no tool named, it frees the hand. */
  Task take(@Nullable Ref<Thing> tool) {
    return tick -> {
      Toolbelt belt = game.world().tools();
      Entity wanted = tool == null ? null : inPlay(tool).orElse(null);
      if (tool != null && (wanted == null || belt.placeOf(wanted) == Toolbelt.Place.LYING)) {
        throw new Task.Failed(
            "expected to take "
                + name(tool)
                + ", but "
                + (wanted == null ? "it was not in play" : "the player had not found it"));
      }
      if (tick > 4 * PATIENCE_TICKS) {
        throw new Task.Failed("expected to change tools, but the one that was wanted never came");
      }
      boolean wasDown = held.remove(InputFrame.NEXT_TOOL);
      if (!wasDown && belt.asked().isEmpty() && belt.inHand(0).orElse(null) == wanted) {
        return Optional.empty();
      }
      if (!wasDown && belt.asked().or(() -> belt.inHand(0)).orElse(null) != wanted) {
        held.add(InputFrame.NEXT_TOOL);
      }
      return Optional.of(idle());
    };
  }

  Task throwTool() {
    return tick -> {
      if (tick == 0 && game.world().inHand().isEmpty()) {
        throw new Task.Failed("expected to throw a tool away, but the hand held none");
      }
      held.remove(InputFrame.THROW_TOOL);
      if (tick == 0) {
        held.add(InputFrame.THROW_TOOL);
      }
      return tick > 1 ? Optional.empty() : Optional.of(idle());
    };
  }

  Vec3 feet() {
    return game.world().player().pose().position();
  }

  /** Walks straight at once, while the view comes round for anyone watching. */
  private InputFrame towards(Vec3 point, boolean jump) {
    lookedAt = null;
    Vec3 way =
        wayTo(point); // A hand that has hold of a door or a drawer would work it by turning away.
    if (way.length() > LANDED
        && game.world()
            .hands()
            .using(0)
            .filter(touch -> touch.entity().source().has(Guide.class))
            .isEmpty()) {
      look = turnedTowards(Quat.facing(way));
    }
    double stride =
        game.world().player().source().component(Player.class).orElseThrow().speed()
            * Simulation.TICK;
    return frame(0, way.times(1 / stride), jump, false);
  }

  /** {@code move} is along the world's axes. */
  private InputFrame frame(double roll, Vec3 move, boolean jump, boolean trigger) {
    Set<String> actions = new TreeSet<>(held);
    jumpHeld = jump;
    if (jump) {
      actions.add(InputFrame.JUMP);
    }
    InputFrame frame =
        isSideOn()
            ? InputFrame.sideOn(look.turn(Vec3.FORWARD), move.x(), actions, trigger)
            : InputFrame.untracked(
                look, roll, InputFrame.idle(look).heading().inverse().turn(move), actions, trigger);
    return frame.withHands(frame.hand().pressing(trigger, grip).with(adjustment), Hand.ABSENT);
  }

  /** The point of the line of sight that is as far off as another. */
  Vec3 gaze(Vec3 point) {
    Vec3 eyes = game.world().presence().sights();
    return eyes.plus(look.turn(Vec3.FORWARD).times(eyes.distance(point)));
  }

  /** Level, and in a side-on level, within its plane. */
  private Vec3 wayTo(Vec3 point) {
    Vec3 way = point.minus(feet()).horizontal();
    return isSideOn() ? way.withAxis(2, 0) : way;
  }

  private boolean isSideOn() {
    return game.world().presence().view() == Player.View.SIDE_ON;
  }

  private Quat turnedTowards(Quat wanted) {
    return Quat.facing(look.towards(wanted, TURN_PER_TICK).turn(Vec3.FORWARD));
  }

  void turnTo(Vec3 point, int tick) {
    Quat wanted = Quat.facing(point.minus(game.world().presence().sights()));
    look = tick < TURN_TICKS ? turnedTowards(wanted) : wanted;
  }

  private Optional<Entity> inPlay(Ref<Thing> object) {
    return game.world().inPlay(object.id());
  }

  private boolean touches(Entity goal) {
    Entity player = game.world().player();
    Vec3 local = goal.pose().toLocal(player.middle().withAxis(1, goal.middle().y()));
    double reach = player.settings(Player.class).radius() + LANDED;
    return goal.body().isPresent()
        && goal.shape()
            .map(shape -> shape.mesh().bounds())
            .filter(box -> box.with(local).size().minus(box.size()).length() < reach)
            .isPresent();
  }

  String name(Ref<Thing> object) {
    return Words.quoted(game.project().named(object.id()).orElseThrow().name());
  }

  /** How near a walk has got to its goal, and when it last got nearer. */
  private static final class Approach {
    private double nearest = Double.POSITIVE_INFINITY;
    private int lastGain;

    int stuckTicks(int tick) {
      return tick - lastGain;
    }

    void check(int tick, double distance, Supplier<String> goal) {
      if (distance < nearest - ARRIVED) {
        nearest = distance;
        lastGain = tick;
      }
      if (stuckTicks(tick) > PATIENCE_TICKS) {
        throw new Task.Failed(
            "expected to reach "
                + goal.get()
                + ", but got no nearer than "
                + Numbers.brief(nearest, 2)
                + " m");
      }
    }
  }
}
