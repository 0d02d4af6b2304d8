package dev.deckle.runtime.mechanic.hand;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Lock;
import dev.deckle.shared.component.hand.SendGuide;
import dev.deckle.shared.component.hand.Unlock;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Runs sliders and hinges, and lets rules read, lock and move them. */
public final class Guiding implements Mechanic {
  private final World world;
  private List<Entity> guided = List.of();

  /** Each after any that it is mounted on. */
  private List<Rail> rails = List.of();

  public Guiding(World world) {
    this.world = world;
    offer(Readout.VALUE, rail -> Numbers.round(rail.value(), 3));
    offer(Readout.OPEN, rail -> Numbers.round(rail.guide().share(rail.value()), 3));
    offer(Readout.DETENT, rail -> rail.guide().stopNearest(rail.value()));
    world
        .readouts()
        .offerYesOrNo(
            Readout.LOCKED,
            entity ->
                rail(entity).filter(Rail::isLocked).isPresent() || Buttons.awaitsCode(entity));
    world
        .keeping()
        .offerEach(
            "guides",
            Guide.class,
            Rail.Kept.class,
            entity -> Rail.of(world, entity).keep(),
            (entity, kept) -> Rail.of(world, entity).restore(kept));
    gather();
  }

  @Override
  public void beforePhysics(InputFrame input) {
    gather();
    rails.forEach(Rail::beforeStep);
  }

  @Override
  public void afterPhysics() {
    rails.forEach(Rail::afterStep);
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Happened happened && happened.kind() == Respawns.class) {
      rail(requireNonNull(happened.subject())).ifPresent(Rail::reset);
      guided = List.of();
    } else if (event instanceof SimEvent.Renewed renewed
        && renewed.entity().source().has(Guide.class)) {
      rail(renewed.entity()).ifPresent(Rail::reset);
      guided = List.of();
    } else if (event instanceof SimEvent.Split split
        && split.whole().source().has(Guide.class)
        && !split.whole().isLoose()) {
      world.bodies().setMotion(split.whole(), Body.Motion.DYNAMIC);
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Lock lock) {
      rails(lock.object(), orders).forEach(rail -> rail.setLocked(true));
    } else if (action instanceof Unlock unlock) {
      rails(unlock.object(), orders).forEach(rail -> rail.setLocked(false));
    } else if (action instanceof SendGuide send) {
      double goal = orders.number(send.value());
      rails(send.object(), orders).forEach(rail -> rail.sendTo(goal));
    } else {
      return false;
    }
    return true;
  }

  private void gather() {
    if (!world.with(Guide.class).equals(guided)) {
      guided = world.with(Guide.class);
      rails =
          guided.stream()
              .map(entity -> Rail.of(world, entity))
              .sorted(Comparator.comparingInt(Rail::depth))
              .toList();
    }
  }

  private void offer(Readout readout, ToDoubleFunction<Rail> answer) {
    world.readouts().offer(readout, entity -> rail(entity).map(answer::applyAsDouble).orElse(0.0));
  }

  private Stream<Rail> rails(Target target, Orders orders) {
    return orders.places(target).stream().flatMap(entity -> rail(entity).stream());
  }

  private Optional<Rail> rail(Entity entity) {
    return entity.source().has(Guide.class)
        ? Optional.of(Rail.of(world, entity))
        : Optional.empty();
  }
}
