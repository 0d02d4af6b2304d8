package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.IsEmptied;
import dev.deckle.shared.component.hand.IsFilled;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Seats objects in sockets. A seated object has no body, and moves with its socket. */
final class Sockets {
  private static final long GLIDE_TICKS = Simulation.ticks(0.25);

  /** One socket in play. */
  private static final class Seat {
    @Nullable Entity item;

    /** What has been taken out, and is not taken back until it has been away. */
    @Nullable Entity leaving;

    long ticksLeft;
    double itemsReach;
  }

  record Kept(@Nullable Id item, long ticksLeft, double itemsReach) {}

  private final World world;

  Sockets(World world) {
    this.world = world;
    world
        .readouts()
        .offerYesOrNo(
            Readout.FILLED, socket -> seat(socket).item != null && seat(socket).ticksLeft == 0);
    world.keeping().offerEach("sockets", Socket.class, Kept.class, Sockets::keep, this::restore);
  }

  private static Kept keep(Entity socket) {
    Seat seat = seat(socket);
    return new Kept(seat.item == null ? null : seat.item.id(), seat.ticksLeft, seat.itemsReach);
  }

  private void restore(Entity socket, Kept kept) {
    Seat seat = seat(socket);
    seat.item = kept.item == null ? null : world.find(kept.item).orElse(null);
    seat.ticksLeft = kept.ticksLeft;
    seat.itemsReach = kept.itemsReach;
  }

  /**
   * @param carried what a mouse holds, with its arm. Depth is hard to judge on a screen, so that
   *     only has to cover the socket.
   */
  void beforeStep(Map<Entity, Arm> carried) {
    for (Entity socket : world.with(Socket.class)) {
      Seat seat = seat(socket);
      Socket settings = socket.settings(Socket.class);
      Pose place = socket.pose().toWorld(settings.seat(socket.source().placement().scale()));
      Predicate<Entity> near = item -> isNear(item, socket, place.position(), carried.get(item));
      Entity item = seat.item;
      if (item != null
          && (!item.isInPlay()
              || world.carrying().lineage(item).noneMatch(above -> above == socket))) {
        empty(socket, seat, item);
      } else if (item != null && seat.ticksLeft > 0) {
        world.carrying().place(item, item.pose().towards(place, 1.0 / seat.ticksLeft--));
        if (seat.ticksLeft == 0) {
          world.announce(IsFilled.class, socket, item);
        }
      } else if (item == null && settings.takes() != null && settings.radius() > 0) {
        seat.leaving = seat.leaving != null && near.test(seat.leaving) ? seat.leaving : null;
        world.tagged(settings.takes().id()).stream()
            .filter(
                each ->
                    each.isLoose()
                        && each != socket
                        && each != seat.leaving
                        && !each.source().has(Guide.class)
                        && near.test(each))
            .findFirst()
            .ifPresent(fitting -> take(socket, seat, fitting));
      }
    }
  }

  void eject(Entity item) {
    if (world.with(Socket.class).stream().anyMatch(socket -> seat(socket).item == item)) {
      world.carrying().setLoose(item);
    }
  }

  private boolean isNear(Entity item, Entity socket, Vec3 place, @Nullable Arm arm) {
    double radius = socket.settings(Socket.class).radius();
    boolean beside =
        Math.min(item.middle().distance(place), item.pose().position().distance(place)) <= radius;
    boolean covering =
        arm != null
            && arm.eyes().distance(place) <= item.settings(Holdable.class).furthest()
            && arm.look().at(arm.eyes().distance(place)).distance(place) <= radius / 2;
    double away = item.middle().distance(place);
    return (beside || covering)
        && Reaching.clearance(world, Reaching.towards(item.middle(), place), away, socket)
            >= away - Reaching.TOUCH;
  }

  private void take(Entity socket, Seat seat, Entity item) {
    world.carrying().attach(item, socket);
    if (!item.isLoose()) {
      world.bodies().setBody(item, null);
      seat.item = item;
      seat.ticksLeft = GLIDE_TICKS;
      seat.itemsReach = item.source().component(Holdable.class).map(Holdable::reach).orElse(0.0);
      setReach(item, socket.settings(Socket.class).keeps() ? 0 : seat.itemsReach);
    }
  }

  private void empty(Entity socket, Seat seat, Entity item) {
    setReach(item, seat.itemsReach);
    seat.item = null;
    seat.leaving = item;
    if (seat.ticksLeft == 0) {
      world.announce(IsEmptied.class, socket, item);
    }
  }

  /** With none, a hand on it works whatever the socket is part of, as a key turns its lock. */
  private void setReach(Entity item, double reach) {
    item.source()
        .component(Holdable.class)
        .ifPresent(held -> world.change(item, Descriptor.with(held, "reach", reach)));
  }

  private static Seat seat(Entity socket) {
    return socket.state(Seat.class, Seat::new);
  }
}
