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
    final List<Entity> entities;
    final UnaryOperator<Pose> step;
    long ticksLeft;

    Motion(List<Entity> entities, UnaryOperator<Pose> step, long ticks) {
      this.entities = entities;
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
      motion.entities.forEach(
          entity -> world.carrying().place(entity, motion.step.apply(entity.pose())));
    }
    motions.removeIf(motion -> --motion.ticksLeft == 0);
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Split split && split.whole().isLoose()) {
      motions.forEach(motion -> motion.entities.remove(split.whole()));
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
                for (Entity entity : orders.all(move.object())) {
                  motions.forEach(motion -> motion.entities.remove(entity));
                  slide(List.of(entity), goal.minus(entity.pose().position()), move.time());
                }
              });
    } else if (action instanceof Turn turn) {

      Quat step =
          Quat.around(
              turn.axis().direction(),
              orders.number(turn.angle()) / Math.max(1, Simulation.ticks(turn.time())));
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

  private void slide(List<Entity> entities, Vec3 offset, double seconds) {
    Vec3 step = offset.times(1.0 / Math.max(1, Simulation.ticks(seconds)));
    start(entities, pose -> pose.movedBy(step), seconds);
  }

  private void start(List<Entity> entities, UnaryOperator<Pose> step, double seconds) {
    if (Simulation.ticks(seconds) == 0) {
      entities.forEach(entity -> world.teleport(entity, step.apply(entity.pose())));
    } else {
      motions.add(new Motion(new ArrayList<>(entities), step, Simulation.ticks(seconds)));
    }
  }

  private void push(Entity entity, Push push, Orders orders) {
    Vec3 direction =
        switch (push.direction()) {
          case UP -> Vec3.UP;
          case DOWN -> Vec3.UP.negated();
          case AHEAD -> entity.pose().ahead().direction();
          case LOOK -> world.presence().look().turn(Vec3.FORWARD);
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
