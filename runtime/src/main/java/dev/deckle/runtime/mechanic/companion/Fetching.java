package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.sim.Bearing;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.IsFetched;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.component.hand.IsDropped;
import dev.deckle.shared.component.hand.IsGrabbed;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends companions after what is thrown away or falls out of the level. */
final class Fetching {
  /**
   * In metres a second, beyond the player's own speed. What is let go more gently has been put
   * there on purpose.
   */
  private static final double THROWN = 2.5;

  /** How long something is left to fly, at least and at most. */
  private static final long SHORTEST_FLIGHT = Simulation.ticks(0.8);

  private static final long LONGEST_FLIGHT = Simulation.ticks(4);

  /**
   * In metres: near enough to take or to put down, and the drop beyond which it goes over the top.
   */
  private static final double REACHED = 0.15;

  private static final double STEEP = 2.5;
  private static final List<Integer> SIDES = List.of(0, 45, -45, 90, -90, 135, -135, 180);

  /** One thing that is to be brought back. */
  private static final class Trip {
    final Entity stray;
    final long since;
    @Nullable Follower runner;

    /** Whether it has been taken out of the physics, and whether it is in the runner's hand. */
    boolean caught;

    boolean taken;

    /** Where it is to be put down, from the player's feet. */
    @Nullable Vec3 doorstep;

    Trip(Entity stray, long since) {
      this.stray = stray;
      this.since = since;
    }
  }

  private final World world;
  private final Bearers bearers;
  private final Map<Entity, Trip> trips = new LinkedHashMap<>();

  Fetching(World world, Bearers bearers) {
    this.world = world;
    this.bearers = bearers;
  }

  void hear(SimEvent event, List<Follower> found) {
    if (event instanceof SimEvent.Renewed renewed) {
      callOff(renewed.entity());
    } else if (event instanceof SimEvent.Happened happened && happened.subject() != null) {
      Entity subject = happened.subject();
      if (happened.kind() == IsGrabbed.class || happened.kind() == Respawns.class) {
        callOff(subject);
      } else if (happened.kind() == FallsOut.class
          && subject.isLoose()
          && !isTool(subject)
          && isWanted(subject, found)) {
        seize(tripFor(subject));
      } else if (happened.kind() == IsDropped.class
          && isThrown(subject)
          && isWanted(subject, found)) {
        tripFor(subject);
      }
    }
  }

  void plan(List<Follower> found) {
    world.tools().found().stream()
        .filter(tool -> isThrownTool(tool) && isWanted(tool, found))
        .forEach(this::tripFor);
    for (Trip trip : List.copyOf(trips.values())) {
      Follower runner = trip.runner;
      if (!isStillAstray(trip)
          || (runner == null ? !isWanted(trip.stray, found) : !runner.entity.isInPlay())) {
        callOff(trip.stray);
      } else if (runner == null) {
        send(trip, found);
      } else if (trip.taken) {
        bringBack(trip, runner);
      } else {
        chase(trip, runner);
      }
    }
  }

  /** Once the companions have moved. */
  void carry() {
    for (Trip trip : trips.values()) {
      if (trip.caught && trip.taken && trip.runner != null) {
        world
            .carrying()
            .place(
                trip.stray,
                trip.stray.pose().movedBy(trip.runner.hand(world.tick()).minus(grip(trip.stray))));
      }
    }
  }

  /** What has no body for now, and would otherwise be left hanging by a save. */
  List<Id> caught() {
    return trips.values().stream()
        .filter(trip -> trip.caught)
        .map(trip -> trip.stray.id())
        .toList();
  }

  void restore(List<Id> caught) {
    caught.stream()
        .flatMap(id -> world.inPlay(id).stream())
        .filter(entity -> entity.source().has(Body.class))
        .forEach(entity -> seize(tripFor(entity)));
  }

  private Trip tripFor(Entity stray) {
    return trips.computeIfAbsent(stray, none -> new Trip(stray, world.tick()));
  }

  private void send(Trip trip, List<Follower> found) {
    Entity stray = trip.stray;
    long flown = world.tick() - trip.since;
    if (!trip.caught
        && flown < (isTool(stray) || stray.speed() < 1 ? SHORTEST_FLIGHT : LONGEST_FLIGHT)) {
      return;
    }
    found.stream()
        .filter(each -> !each.fetching && fetches(each, stray))
        .min(
            Comparator.comparing((Follower each) -> !each.isFree())
                .thenComparing(Follower.nearestTo(stray)))
        .ifPresent(
            runner -> {
              if (!trip.caught && !isTool(stray) && isBy(stray, runner)) {
                callOff(stray);
              } else {
                bearers.relieve(runner);
                runner.fetching = true;
                runner.say(Voice.Line.FETCHING, world);
                trip.runner = runner;
              }
            });
  }

  private void chase(Trip trip, Follower runner) {
    Vec3 hand = runner.hand(world.tick());
    Vec3 grip = grip(trip.stray);
    runner.goal = wayPoint(hand, grip);
    /* Something that is still falling is never quite caught up with. */
    if (hand.distance(grip) < REACHED + trip.stray.speed() / 4) {
      trip.taken = true;
      if (isTool(trip.stray)) {
        bearers.give(trip.stray, runner);
      } else {
        seize(trip);
        runner.load = trip.stray;
      }
    }
  }

  private void bringBack(Trip trip, Follower runner) {
    Entity stray = trip.stray;
    Vec3 hand = runner.hand(world.tick());
    if (isTool(stray)) {
      runner.goal = wayPoint(hand, world.presence().eyes());
      if (isBy(stray, runner)) {
        deliver(trip, runner);
      }
      return;
    }
    if (trip.doorstep == null || world.tick() % SHORTEST_FLIGHT == 0) {
      trip.doorstep = doorstep(stray);
    }
    Vec3 goal =
        world
            .player()
            .pose()
            .position()
            .plus(trip.doorstep)
            .plus(grip(stray).minus(stray.middle()));
    runner.goal = wayPoint(hand, goal);
    if (hand.distance(goal) < REACHED) {
      runner.say(Voice.Line.GIVING, world);
      deliver(trip, runner);
    }
  }

  private void deliver(Trip trip, Follower runner) {
    callOff(trip.stray);
    world.announce(IsFetched.class, trip.stray, runner.entity);
  }

  private void callOff(Entity stray) {
    Trip trip = trips.remove(stray);
    if (trip != null && trip.runner != null) {
      trip.runner.fetching = false;
      if (trip.caught) {
        trip.runner.load = null;
      }
    }
    if (trip != null && trip.caught && stray.body().isEmpty()) {
      world.carrying().setLoose(stray);
    }
  }

  private void seize(Trip trip) {
    trip.caught = true;
    world.bodies().setBody(trip.stray, null);
  }

  private boolean isStillAstray(Trip trip) {
    Entity stray = trip.stray;
    if (!stray.isInPlay()) {
      return false;
    }
    if (isTool(stray)) {
      return trip.taken ? world.tools().isBorne(stray) : isThrownTool(stray);
    }
    /* What is glued or joined to something else is left there. */
    return trip.caught
        ? stray.body().isEmpty()
        : stray.isLoose() && !stray.body().orElseThrow().isTied();
  }

  /**
   * Ahead of the player, or else on a side that has room and ground, so that it is not dropped off
   * the same edge again.
   */
  private Vec3 doorstep(Entity stray) {
    double size = stray.bounds().diagonal() / 2;
    double radius = world.player().settings(Player.class).radius();
    Bearing bearing = world.presence().bearing();
    Vec3 feet = world.player().pose().position();
    Vec3 down = world.physics().gravity().unit();
    Vec3 waist = feet.plus(Vec3.UP.times(bearing.height() / 2));
    List<Vec3> spots =
        SIDES.stream()
            .map(
                degrees ->
                    waist.plus(
                        Quat.around(Vec3.UP, degrees)
                            .turn(bearing.facing())
                            .times(3 * radius + size)))
            .toList();
    return spots.stream()
        .filter(
            spot -> isClear(waist, spot) && !isClear(spot, spot.plus(down.times(bearing.height()))))
        .findFirst()
        .orElse(spots.get(0))
        .minus(down.times(Math.max(0, size - bearing.height() / 2)))
        .minus(feet);
  }

  private boolean isClear(Vec3 from, Vec3 to) {
    return world.presence().cameraWay(from, to).equals(to);
  }

  /** Far down, it goes over the top and then straight down, and comes back the same way. */
  private static Vec3 wayPoint(Vec3 from, Vec3 to) {
    double rise = to.y() - from.y();
    if (Math.abs(rise) < STEEP || to.minus(from).horizontal().length() < 1) {
      return to;
    }
    return rise < 0 ? to.withAxis(1, from.y()) : from.withAxis(1, to.y());
  }

  private static Vec3 grip(Entity stray) {
    return stray.middle().plus(Vec3.UP.times(isTool(stray) ? 0 : stray.bounds().diagonal() / 3));
  }

  private boolean isBy(Entity stray, Follower runner) {
    return stray.middle().distance(world.player().middle()) < runner.kit.following().furthest();
  }

  private boolean isThrown(Entity entity) {
    return entity.isLoose()
        && entity
                .body()
                .orElseThrow()
                .movement()
                .velocity()
                .minus(world.presence().bearing().velocity())
                .length()
            > THROWN;
  }

  private boolean isThrownTool(Entity tool) {
    return world.tools().placeOf(tool) == Toolbelt.Place.THROWN;
  }

  private static boolean isTool(Entity entity) {
    return entity.source().has(Tool.class);
  }

  private static boolean isWanted(Entity stray, List<Follower> found) {
    return found.stream().anyMatch(each -> fetches(each, stray));
  }

  private static boolean fetches(Follower follower, Entity stray) {
    Companion settings = follower.settings();
    return isTool(stray)
        ? settings.carriesTools()
        : settings.fetches() != null && stray.hasTag(settings.fetches().id());
  }
}
