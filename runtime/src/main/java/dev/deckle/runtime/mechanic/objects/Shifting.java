package dev.deckle.runtime.mechanic.objects;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Attach;
import dev.deckle.shared.rule.Detach;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.MoveTo;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Moves, turns, pushes and attaches objects for rules. Motions that overlap add up. */
public final class Shifting implements Mechanic {
  /** A motion under way, which goes the same share on every tick. */
  private static final class Motion {
    final List<Entity> pieces;
    final UnaryOperator<Pose> step;
    long ticksLeft;

    Motion(List<Entity> pieces, UnaryOperator<Pose> step, long ticks) {
      this.pieces = pieces;
      this.step = step;
      ticksLeft = ticks;
    }
  }

  private final World world;
  private final List<Motion> motions = new ArrayList<>();

  public Shifting(World world) {
    this.world = world;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    for (Motion motion : motions) {
      motion.pieces.forEach(
          piece -> world.carrying().place(piece, motion.step.apply(piece.pose())));
    }
    motions.removeIf(motion -> --motion.ticksLeft == 0);
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Split split) {
      motions.stream()
          .filter(motion -> motion.pieces.remove(split.whole()))
          .forEach(
              motion ->
                  motion.pieces.addAll(
                      split.pieces().stream().filter(piece -> !piece.isLoose()).toList()));
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof MoveBy move) {
      slide(orders.all(move.object()), move.offset(), move.time());
    } else if (action instanceof MoveTo move) {
      orders.places(move.place()).stream()
          .findFirst()
          .map(place -> place.pose().position().plus(move.offset()))
          .ifPresent(
              goal -> {
                for (Entity piece : orders.all(move.object())) {
                  motions.forEach(motion -> motion.pieces.remove(piece));
                  slide(List.of(piece), goal.minus(piece.pose().position()), move.time());
                }
              });
    } else if (action instanceof Turn turn) {
      Vec3 axis =
          switch (turn.axis()) {
            case X -> Vec3.RIGHT;
            case Y -> Vec3.UP;
            case Z -> Vec3.BACK;
          };
      Quat step =
          Quat.around(
              axis, orders.number(turn.angle()) / Math.max(1, Simulation.ticks(turn.time())));
      start(
          orders.all(turn.object()),
          pose -> new Pose(pose.position(), pose.rotation().times(step)),
          turn.time());
    } else if (action instanceof Push push) {
      orders.all(push.object()).forEach(entity -> push(entity, push, orders));
    } else if (action instanceof Attach attach) {
      orders.all(attach.carrier()).stream()
          .findFirst()
          .ifPresent(
              carrier ->
                  orders
                      .all(attach.object())
                      .forEach(entity -> world.carrying().attach(entity, carrier)));
    } else if (action instanceof Detach detach) {
      orders.all(detach.object()).forEach(world.carrying()::detach);
    } else {
      return false;
    }
    return true;
  }

  private void slide(List<Entity> pieces, Vec3 offset, double seconds) {
    Vec3 step = offset.times(1.0 / Math.max(1, Simulation.ticks(seconds)));
    start(pieces, pose -> pose.movedBy(step), seconds);
  }

  private void start(List<Entity> pieces, UnaryOperator<Pose> step, double seconds) {
    if (Simulation.ticks(seconds) == 0) {
      pieces.forEach(piece -> world.teleport(piece, step.apply(piece.pose())));
    } else {
      motions.add(new Motion(new ArrayList<>(pieces), step, Simulation.ticks(seconds)));
    }
  }

  private void push(Entity entity, Push push, Orders orders) {
    Vec3 direction =
        switch (push.direction()) {
          case UP -> Vec3.UP;
          case DOWN -> Vec3.UP.negated();
          case AHEAD -> entity.pose().ahead().direction();
          case LOOK -> world.look().turn(Vec3.FORWARD);
          case TO_PLAYER -> world.player().middle().minus(entity.middle()).unit();
          case AWAY ->
              orders.places(Target.SELF).stream()
                  .findFirst()
                  .map(self -> entity.middle().minus(self.middle()).unit())
                  .orElse(Vec3.ZERO);
        };
    double speed = Numbers.clamp(orders.number(push.speed()), -1000, 1000);
    entity
        .body()
        .filter(RigidBody::isDynamic)
        .ifPresent(body -> body.push(direction.times(speed * body.mass()), body.centreOfMass()));
  }
}
