package dev.deckle.runtime.mechanic.move;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.move.Arrives;
import dev.deckle.shared.component.move.IsMoving;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.move.SendMover;
import dev.deckle.shared.component.move.StartMover;
import dev.deckle.shared.component.move.StopMover;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes movers along their paths. It adds each tick's step to where they are, so other motions add
 * up with it.
 */
public final class Moving implements Mechanic {
  /** The share of a turn towards the way ahead that is made in each tick. */
  private static final double TURN_SHARE = 0.1;

  private final World world;

  public Moving(World world) {
    this.world = world;
    world.readouts().offerYesOrNo(Readout.MOVING, Moving::isMoving);
    world
        .readouts()
        .offer(Readout.PROGRESS, entity -> journey(entity).map(Journey::progress).orElse(0.0));
    world
        .keeping()
        .offerEach(
            "movers",
            Mover.class,
            Journey.Kept.class,
            entity -> journey(entity).orElseThrow().keep(),
            (entity, kept) -> {
              if (!journey(entity).orElseThrow().restore(kept)) {
                world.teleport(entity, world.carrying().start(entity));
              }
            });
  }

  @Override
  public void beforePhysics(InputFrame input) {
    for (Entity entity : world.with(Mover.class)) {
      Mover settings = entity.settings(Mover.class);
      Journey journey = journey(entity).orElseThrow();
      Vec3 before = journey.offset();
      journey.follow(settings);
      journey.advance(
          point -> world.emit(new SimEvent.Happened(Arrives.class, point, entity, null)));
      Vec3 step = journey.offset().minus(before);
      if (!step.equals(Vec3.ZERO) && !entity.isLoose()) {
        move(entity, step, settings);
      }
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Happened happened && happened.kind() == Respawns.class) {
      requireNonNull(happened.subject()).forget(Journey.class);
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof StartMover start) {
      journeys(start.object(), orders).forEach(Journey::start);
    } else if (action instanceof StopMover stop) {
      journeys(stop.object(), orders).forEach(Journey::stop);
    } else if (action instanceof SendMover send) {
      int point = (int) Math.rint(orders.number(send.point()));
      journeys(send.object(), orders).forEach(journey -> journey.sendTo(point));
    } else {
      return false;
    }
    return true;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    return condition instanceof IsMoving is
        ? Finding.ofAny(orders.places(is.object()), Moving::isMoving, "under way")
        : Optional.empty();
  }

  private void move(Entity entity, Vec3 step, Mover settings) {
    Vec3 way = world.carrying().start(entity).rotation().turn(step);
    Quat turn = entity.pose().rotation();
    boolean turns =
        settings.faces() != Mover.Faces.AS_PLACED
            && way.horizontal().length() > 0.01 * way.length();
    Vec3 ahead = way.horizontal().times(settings.faces() == Mover.Faces.PLUS_Z ? -1 : 1);
    world
        .carrying()
        .place(
            entity,
            new Pose(
                entity.pose().position().plus(way),
                turns ? turn.towards(Quat.facing(ahead), TURN_SHARE) : turn));
  }

  private static boolean isMoving(Entity entity) {
    return journey(entity).filter(Journey::isRunning).isPresent();
  }

  private static Stream<Journey> journeys(Target target, Orders orders) {
    return orders.places(target).stream().flatMap(entity -> journey(entity).stream());
  }

  private static Optional<Journey> journey(Entity entity) {
    return entity
        .source()
        .component(Mover.class)
        .map(mover -> entity.state(Journey.class, () -> new Journey(mover)));
  }
}
