package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.FindCompanion;
import dev.deckle.shared.component.companion.IsFound;
import dev.deckle.shared.component.companion.Speak;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.figurine.Figurines;
import dev.deckle.shared.figurine.Mix;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Id;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts companions together, notices when they are found, and sets them floating and talking. */
public final class Accompanying implements Mechanic {
  /** A companion in a save. */
  public record One(Id id, Mix mix, boolean found) {}

  /** The companions in a save, and what they were bringing back. */
  public record Kept(List<One> all, List<Id> caught) {}

  /** A clear way to one that is near enough is looked for once in this many ticks. */
  private static final int GLANCE = 6;

  /**
   * In metres: how high above its feet one is looked for at least, and how near the look must get.
   */
  private static final double LOWEST_GLANCE = 0.2;

  private static final double SEEN_WITHIN = 0.1;

  private final World world;
  private final Figurines figurines;
  private final Flocking flocking;
  private final Bearers bearers;
  private final Fetching fetching;
  private final Map<Id, Follower> known = new LinkedHashMap<>();
  private final Set<List<Mix.Choice>> dealt = new HashSet<>();
  private List<Entity> listed = List.of();
  private List<Follower> found = List.of();
  private List<Follower> waiting = List.of();
  private Project project;
  private long speaksAt;
  private InputFrame input = InputFrame.idle(Quat.NONE);

  public Accompanying(World world) {
    this.world = world;
    project = world.project();
    figurines = new Figurines(world.meshes());
    flocking = new Flocking(world);
    bearers = new Bearers(world);
    fetching = new Fetching(world, bearers);
    world.keeping().offer("companions", Kept.class, this::keep, this::restore);
    world.readouts().offerYesOrNo(Readout.FOUND, entity -> isFound(known.get(entity.id())));
    world
        .readouts()
        .offer(
            Readout.COMPANIONS,
            entity ->
                entity == world.player()
                    ? known.values().stream()
                        .filter(each -> each.found && world.exists(each.entity.id()))
                        .count()
                    : 0);
    world.setActs(
        () ->
            Stream.concat(found.stream(), waiting.stream())
                .filter(each -> each.entity.isInPlay())
                .flatMap(each -> each.act(world.tick()).stream())
                .toList());
    muster();
  }

  @Override
  public void beforePhysics(InputFrame given) {
    input = given;
  }

  @Override
  public void afterPhysics() {
    muster();
    for (Follower each : waiting) {
      if (isDiscovered(each)) {
        find(each);
      }
    }

    found.forEach(each -> each.goal = null);
    fetching.plan(found);
    bearers.plan(found, input);
    flocking.step(found, isAtWork(0, input.hand()) || isAtWork(1, input.otherHand()));
    fetching.carry();
    bearers.carry();
    talk();
  }

  @Override
  public void hear(SimEvent event) {
    fetching.hear(event, found);
    Follower renewed =
        event instanceof SimEvent.Renewed again ? known.get(again.entity().id()) : null;
    if (renewed != null && renewed.found) {
      /* Resetting the puzzle that it was behind does not take it back. */
      free(renewed);
      world.teleport(renewed.entity, renewed.pose);
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof FindCompanion find) {
      followers(orders.all(find.companion())).forEach(this::find);
    } else if (action instanceof Speak speak) {
      followers(orders.all(speak.companion())).forEach(each -> each.say(speak.line(), world));
    } else {
      return false;
    }
    return true;
  }

  /** A tracked hand grips a tool all the time, and works it by reaching out. */
  private boolean isAtWork(int number, Hand hand) {
    boolean wields = hand.tracked() && world.tools().inHand(number).isPresent();
    return hand.trigger()
        || (wields ? hand.pose().position().length() > Bearers.REACHING : hand.grip());
  }

  private static boolean isFound(@Nullable Follower follower) {
    return follower != null && follower.found;
  }

  private List<Follower> followers(List<Entity> entities) {
    return entities.stream()
        .filter(entity -> entity.source().has(Companion.class))
        .map(this::follower)
        .toList();
  }

  /** Catches up with what has been spawned, removed, hidden or edited. */
  @SuppressWarnings("ReferenceEquality") // Each is another object only once it has changed.
  private void muster() {
    if (project != world.project()) {
      project = world.project();
      known.values().forEach(each -> each.assemble(figurines, project));
    }
    if (listed != world.with(Companion.class)) {
      sort();
    }
  }

  private void sort() {
    listed = world.with(Companion.class);
    known.values().removeIf(each -> world.find(each.entity.id()).orElse(null) != each.entity);
    List<Follower> all = followers(listed);
    found = all.stream().filter(each -> each.found).toList();
    waiting = all.stream().filter(each -> !each.found).toList();
  }

  private Follower follower(Entity entity) {
    Follower follower = known.get(entity.id());
    if (follower == null) {
      Companion settings = entity.settings(Companion.class);
      CompanionKit kit = project.find(settings.kit(), CompanionKit.class).orElseThrow();
      follower =
          new Follower(entity, Mix.unlike(dealt, kit, world.random()), world.random().nextDouble());
      follower.assemble(figurines, project);
      dealt.add(follower.mix.parts());
      known.put(entity.id(), follower);
      if (settings.startsFound()) {
        free(follower);
      }
    }
    return follower;
  }

  private boolean isDiscovered(Follower follower) {
    Companion settings = follower.settings();
    Vec3 middle =
        follower
            .entity
            .pose()
            .position()
            .plus(Vec3.UP.times(Math.max(follower.halfHeight(), LOWEST_GLANCE)));
    Vec3 feet = world.player().pose().position();
    Vec3 nearest =
        feet.withAxis(
            1, Numbers.clamp(middle.y(), feet.y(), feet.y() + world.presence().bearing().height()));
    return nearest.distance(middle) < settings.findDistance()
        && (settings.throughWalls()
            || (world.tick() % GLANCE == 0
                && world.presence().cameraWay(world.presence().eyes(), middle).distance(middle)
                    < SEEN_WITHIN));
  }

  private void find(Follower follower) {
    if (!follower.found) {
      world.show(follower.entity);
      free(follower);
      sort();
      follower.cheer(world.tick());
      follower.say(Voice.Line.FOUND, world);
      world.announce(IsFound.class, follower.entity, world.player());
    }
  }

  /** It no longer goes with whatever it was placed under. */
  private void free(Follower follower) {
    follower.found = true;
    world.carrying().detach(follower.entity);
  }

  /** One speaks at a time, so that a crowd is no noisier than a pair. */
  private void talk() {
    if (world.tick() < speaksAt || listed.isEmpty()) {
      return;
    }
    Random random = world.random();

    boolean chats = waiting.isEmpty() || (!found.isEmpty() && random.nextBoolean());
    Follower speaker =
        chats
            ? found.get(random.nextInt(found.size()))
            : Collections.min(waiting, Follower.nearestTo(world.player()));
    double pause = speaker.kit.following().pause();
    if (pause > 0 && speaksAt > 0) {
      speaker.say(chats ? Voice.Line.CHATTER : Voice.Line.CALLING, world);
    }
    speaksAt = world.tick() + Simulation.ticks(Math.max(pause, 0.5) * random.nextDouble(0.5, 1.5));
  }

  private Kept keep() {
    return new Kept(
        known.values().stream()
            .filter(each -> world.exists(each.entity.id()))
            .map(each -> new One(each.entity.id(), each.mix, each.found))
            .toList(),
        fetching.caught());
  }

  private void restore(Kept kept) {
    for (One one : kept.all) {
      for (Follower follower : followers(world.find(one.id).stream().toList())) {
        follower.mix = one.mix;
        follower.assemble(figurines, project);
        dealt.add(one.mix.parts());
        if (one.found) {
          free(follower);
        }
      }
    }
    sort();
    fetching.restore(kept.caught);
  }
}
