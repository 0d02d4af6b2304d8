package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that move the player and their hand. */
final class Steering {
  private static final double ARRIVED = 0.03;
  private static final double LANDED = 0.2;
  private static final double TURN_PER_TICK = 0.12;
  private static final int PATIENCE_TICKS = 4 * Simulation.TICKS_PER_SECOND;

  private final Game game;
  private Quat look;

  Steering(Game game) {
    this.game = game;
    look = game.startingLook();
  }

  InputFrame idle() {
    return InputFrame.idle(look);
  }

  Task walkTo(Vec3 point) {
    return new Task() {
      private double nearest = Double.POSITIVE_INFINITY;
      private int lastGain;

      @Override
      public Optional<InputFrame> next(int tick) {
        double distance = point.minus(feet()).horizontal().length();
        if (distance < nearest - ARRIVED) {
          nearest = distance;
          lastGain = tick;
        }
        if (tick - lastGain > PATIENCE_TICKS) {
          throw new Failed(
              "expected to reach "
                  + point
                  + ", but got no nearer than "
                  + Numbers.brief(nearest, 2)
                  + " m");
        }
        return distance < ARRIVED ? Optional.empty() : Optional.of(towards(point, Set.of()));
      }
    };
  }

  Task jumpTo(Vec3 point) {
    return new Task() {
      private int takeOff = -1;

      @Override
      public Optional<InputFrame> next(int tick) {
        boolean grounded = game.world().isPlayerGrounded();
        if (tick > 3 * PATIENCE_TICKS
            || (takeOff >= 0 && grounded && Math.abs(feet().y() - point.y()) > LANDED)) {
          throw new Failed("expected to land at " + point);
        }
        if (takeOff >= 0) {
          boolean there = grounded && point.minus(feet()).horizontal().length() < ARRIVED;
          return there ? Optional.empty() : Optional.of(towards(point, Set.of()));
        }
        takeOff = grounded ? tick : -1;
        return Optional.of(grounded ? towards(point, Set.of(InputFrame.JUMP)) : idle());
      }
    };
  }

  Task cutAt(Vec3 point, double roll) {
    int turnTicks = Simulation.TICKS_PER_SECOND / 2;
    return new Task() {
      private @Nullable Entity target;

      @Override
      public Optional<InputFrame> next(int tick) {
        Quat wanted = Quat.facing(point.minus(game.world().eyes()));
        look = tick < turnTicks ? turnedTowards(wanted) : wanted;
        if (tick == turnTicks + 1) {
          target = game.world().cutAim().map(World.CutAim::target).orElse(null);
        }
        if (tick <= turnTicks + 1) {
          return Optional.of(
              InputFrame.untracked(look, roll, Vec3.ZERO, Set.of(), tick == turnTicks));
        }
        if (target == null || game.world().entities().contains(target)) {
          boolean armed = game.world().inHand().isPresent();
          throw new Failed(
              "expected to cut at "
                  + point
                  + ", but "
                  + (armed
                      ? "nothing cuttable was in reach there"
                      : "the player holds no scissors"));
        }
        return Optional.empty();
      }
    };
  }

  Vec3 feet() {
    return game.world().player().pose().position();
  }

  /** Walks straight at once, while the view comes round for anyone watching. */
  private InputFrame towards(Vec3 point, Set<String> actions) {
    Vec3 way = point.minus(feet()).horizontal();
    if (way.length() > LANDED) {
      look = turnedTowards(Quat.facing(way));
    }
    double stride =
        game.world().player().source().component(Player.class).orElseThrow().speed()
            * Simulation.TICK;
    return InputFrame.untracked(
        look, 0, idle().heading().inverse().turn(way.times(1 / stride)), actions, false);
  }

  private Quat turnedTowards(Quat wanted) {
    return Quat.facing(look.towards(wanted, TURN_PER_TICK).turn(Vec3.FORWARD));
  }
}
