package dev.deckle.runtime.mechanic.tool;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.tool.PickedUp;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts tools into hands and takes them out. A tool is never lost: one that is thrown comes back.
 */
public final class Equipping implements Mechanic {
  private static final double THROW_SPEED = 6;

  /**
   * How long a thrown tool is not picked up by being near it, and how long it lies if nothing
   * fetches it.
   */
  private static final long LEFT_ALONE = Simulation.ticks(1);

  private static final long LEFT_LYING = Simulation.ticks(10);

  /** How long the player waits for a bearer, and how near in metres that must bring the tool. */
  private static final long HANDOVER_TICKS = Simulation.ticks(0.7);

  private static final double HANDOVER = 0.3;

  /** How near a tracked hand must be to the box round a tool, in metres. */
  private static final double GRASP = 0.1;

  /**
   * A tool that is let go within this many metres of the hips, and slower than this many a second,
   * is put away.
   */
  private static final double BELT = 0.4;

  private static final double GENTLY = 1;

  /** The share of a tick's speed that goes into a tracked hand's smoothed one. */
  private static final double SMOOTHING = 0.35;

  /** What is remembered of one hand. */
  private static final class Palm {
    Hand last = Hand.ABSENT;
    @Nullable Pose pose;
    Movement movement = Movement.NONE;

    /** The tool that it has closed on, and so lets go of by opening. */
    @Nullable Entity gripped;

    /** A press that began before the tool came does not work it. */
    boolean waitsForRelease;
  }

  /**
   * The tools in a save, in the order of their finding. Each comes back to the first hand or the
   * belt.
   */
  public record Kept(List<Id> found, @Nullable Id inHand) {}

  private final World world;
  private final Toolbelt belt;
  private final List<Palm> palms = Stream.generate(Palm::new).limit(Hands.COUNT).toList();
  private final Map<Entity, Long> thrownAt = new HashMap<>();
  private Set<String> lastActions = Set.of();
  private long askedAt;

  public Equipping(World world) {
    this.world = world;
    belt = world.tools();
    world
        .readouts()
        .offerYesOrNo(Readout.OWNED, entity -> belt.placeOf(entity) != Toolbelt.Place.LYING);
    world.keeping().offer("tools", Kept.class, this::keep, this::restore);
  }

  @Override
  public void beforePhysics(InputFrame input) {
    if (world.with(Tool.class).isEmpty()) {
      return;
    }
    List<Hand> hands = List.of(input.hand(), input.otherHand());
    if (!input.hand().tracked()) {
      pickUpNearby();
    }
    if (isPressed(input, InputFrame.NEXT_TOOL)) {
      askForNext();
    }
    belt.asked()
        .filter(
            tool ->
                !belt.isBorne(tool)
                    || world.tick() - askedAt >= HANDOVER_TICKS
                    || tool.middle().distance(belt.handover()) < HANDOVER)
        .ifPresent(tool -> take(tool, 0));
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      work(hand, hands.get(hand), input);
    }
    lastActions = input.actions();
    hangOnBelt(input.heading());
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Relocated) {
      palms.forEach(palm -> palm.pose = null);
    }
    if (event instanceof SimEvent.Happened happened
        && happened.kind() == FallsOut.class
        && happened.subject() != null
        && belt.placeOf(happened.subject()) == Toolbelt.Place.THROWN) {
      belt.stow(happened.subject());
    }
  }

  private boolean isPressed(InputFrame input, String action) {
    return input.actions().contains(action) && !lastActions.contains(action);
  }

  private void pickUpNearby() {
    for (Entity tool : world.with(Tool.class)) {
      boolean free =
          belt.placeOf(tool) == Toolbelt.Place.LYING
              || (belt.placeOf(tool) == Toolbelt.Place.THROWN && ticksThrown(tool) > LEFT_ALONE);
      if (free
          && tool.middle().distance(world.player().middle())
              <= tool.settings(Tool.class).pickUpDistance()) {
        take(tool, 0);
      }
    }
  }

  /** After the last tool comes the bare hand. */
  private void askForNext() {
    Entity current = belt.asked().or(() -> belt.inHand(0)).orElse(null);
    List<Entity> found = belt.found();
    Entity next =
        found.stream()
            .skip(current == null ? 0 : found.indexOf(current) + 1)
            .filter(tool -> belt.placeOf(tool) == Toolbelt.Place.STOWED)
            .findFirst()
            .orElse(null);
    belt.inHand(0).ifPresent(belt::stow);
    belt.ask(next);
    askedAt = world.tick();
  }

  private void take(Entity tool, int hand) {
    boolean isNew = belt.placeOf(tool) == Toolbelt.Place.LYING;
    belt.ask(null);
    belt.take(tool, hand);
    palms.get(hand).waitsForRelease = palms.get(hand).last.trigger();
    if (isNew) {
      world.announce(PickedUp.class, tool, null);
    }
  }

  private void work(int number, Hand hand, InputFrame input) {
    Palm palm = palms.get(number);
    Vec3 eyes = world.presence().sights();
    Pose pose = hand.pose().movedBy(eyes);
    if (hand.tracked()) {
      follow(palm, pose);
      grip(number, hand, pose);
    }
    palm.waitsForRelease &= hand.trigger();
    Entity tool = belt.inHand(number).orElse(null);
    belt.setWield(
        number,
        tool == null
            ? null
            : new Wield(
                world,
                tool,
                pose,
                hand.aim().movedBy(eyes),
                eyes,
                hand.tracked(),
                hand.trigger() && !palm.waitsForRelease,
                hand.adjustment().notches() - palm.last.adjustment().notches(),
                isPressed(input, InputFrame.TOOL_MODE)));
    if (tool != null && number > 0 && !hand.tracked()) {
      belt.stow(tool);
    } else if (tool != null && number == 0 && isPressed(input, InputFrame.THROW_TOOL)) {
      /* From the eyes, since the hand may be drawn inside a wall. */
      tool.moveTo(hand.tracked() ? pose : new Pose(eyes, pose.rotation()));
      throwAway(
          tool,
          new Movement(
              pose.position(),
              hand.aim()
                  .ahead()
                  .direction()
                  .times(THROW_SPEED)
                  .plus(world.presence().bearing().velocity()),
              hand.aim().rotation().turn(Vec3.RIGHT).times(-THROW_SPEED)));
    } else if (tool != null) {
      tool.moveTo(pose);
    }
    palm.last = hand;
  }

  private static void follow(Palm palm, Pose pose) {
    Movement now =
        palm.pose == null ? Movement.NONE : Movement.between(palm.pose, pose, Simulation.TICK);
    palm.movement =
        new Movement(
            pose.position(),
            palm.movement.velocity().towards(now.velocity(), SMOOTHING),
            palm.movement.spin().towards(now.spin(), SMOOTHING));
    palm.pose = pose;
  }

  private void grip(int number, Hand hand, Pose pose) {
    Palm palm = palms.get(number);
    Entity held = belt.inHand(number).orElse(null);
    if (hand.grip() && !palm.last.grip()) {
      palm.gripped =
          held != null
              ? held
              : world.with(Tool.class).stream()
                  .filter(tool -> gap(tool, pose) < GRASP && isFreeFor(tool, number))
                  .min(Comparator.comparingDouble(tool -> gap(tool, pose)))
                  .orElse(null);
      if (held == null && palm.gripped != null) {
        take(palm.gripped, number);
      }
    } else if (!hand.grip() && held != null && held == palm.gripped) {
      palm.gripped = null;
      if (isAtBelt(pose.position()) && palm.movement.velocity().length() < GENTLY) {
        belt.stow(held);
      } else {
        throwAway(held, palm.movement);
      }
    }
  }

  /**
   * None is taken through a wall. A tool that only hangs or hovers nearby does not come before what
   * the hand is on.
   */
  private boolean isFreeFor(Entity tool, int hand) {
    if (!tool.isCarried()
        && !Reaching.isClear(
            world, world.presence().sights(), tool.middle(), Reaching.TOUCH, tool)) {
      return false;
    }
    return (belt.placeOf(tool) == Toolbelt.Place.STOWED
            ? world.hands().touch(hand)
            : world.hands().using(hand))
        .isEmpty();
  }

  private boolean isAtBelt(Vec3 hand) {
    Vec3 way = hand.minus(belt.hips());
    return way.horizontal().length() < BELT && Math.abs(way.y()) < BELT / 2;
  }

  private static double gap(Entity tool, Pose hand) {
    return tool.bounds().distance(tool.pose().toLocal(hand.position()));
  }

  private void throwAway(Entity tool, Movement movement) {
    if (tool.shape().isEmpty()) {
      belt.stow(tool);
    } else {
      thrownAt.put(tool, world.tick());
      belt.throwAway(tool, movement);
    }
  }

  private long ticksThrown(Entity tool) {
    return world.tick() - thrownAt.getOrDefault(tool, 0L);
  }

  /** Each has its own place, at the hips and pointing down. */
  private void hangOnBelt(Quat heading) {
    List<Entity> found = belt.found();
    Vec3 hips = belt.hips();
    for (int i = 0; i < found.size(); i++) {
      Entity tool = found.get(i);
      if (belt.placeOf(tool) == Toolbelt.Place.THROWN && ticksThrown(tool) > LEFT_LYING) {
        belt.stow(tool);
      }
      if (belt.placeOf(tool) == Toolbelt.Place.STOWED && !belt.isBorne(tool)) {
        Quat round =
            heading.times(Quat.around(Vec3.UP, (i % 2 == 0 ? -1 : 1) * (75 + 20 * (i - i % 2))));
        tool.moveTo(
            new Pose(
                hips.plus(round.turn(Vec3.FORWARD.times(0.26))),
                round.times(Quat.around(Vec3.RIGHT, -90))));
      }
    }
  }

  private Kept keep() {
    return new Kept(
        belt.found().stream().map(Entity::id).toList(),
        belt.inHand(0).or(belt::asked).map(Entity::id).orElse(null));
  }

  private void restore(Kept kept) {
    for (Id id : kept.found) {
      world
          .inPlay(id)
          .filter(tool -> tool.source().has(Tool.class))
          .ifPresent(
              tool -> {
                if (id.equals(kept.inHand)) {
                  belt.take(tool, 0);
                } else {
                  belt.stow(tool);
                }
              });
    }
  }
}
