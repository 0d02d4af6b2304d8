package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.physics.Tie;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One slider or hinge in play. Its body is dynamic, so it pushes things and is stopped by them. A
 * tie holds it for one step, and then it is put exactly on its line, so nothing sags or drifts and
 * a valve can have any number of turns.
 */
final class Rail {
  /** How hard a friction of 1 brakes its far edge, in m/s². */
  private static final double BRAKE = 30;

  /**
   * In metres at its far edge: how near a stop counts as there, and how far a locked one rattles.
   */
  private static final double PLAY = 0.004;

  /** In metres a second at its far edge. Less is the solver's noise. */
  private static final double STILL = 2e-4;

  final Entity entity;
  private final World world;
  private final Vec3 scale;
  private final double radius;
  private final @Nullable Entity parent;

  /** Its pose at value 0, from its parent's. */
  private Pose rest;

  private Pose shown;
  private @Nullable RigidBody railed;
  private @Nullable Tie tie;

  /**
   * The settings that the tie was made for, if it was made at rest. It is then kept, so that the
   * body can sleep.
   */
  private List<Object> resting = List.of();

  private double value;
  private double speed;
  private int stop = -1;
  private @Nullable Double lockedAt;
  private @Nullable Double sentTo;
  private @Nullable Double pulledTo;

  Rail(World world, Entity entity) {
    this.world = world;
    this.entity = entity;
    scale = entity.source().placement().scale();
    radius =
        guide() instanceof Hinge hinge
            ? Math.max(0.02, hinge.radius(entity.shape().orElseThrow().mesh(), scale))
            : 0;
    Ref<Thing> above = entity.source().parent();
    parent = above == null ? null : world.find(above.id()).orElse(null);
    rest = parent == null ? entity.start() : parent.start().toLocal(entity.start());
    shown = entity.pose();
    lockedAt = guide().locked() ? 0.0 : null;
    stop = stopAt(1);
    if (!entity.isLoose()) {
      world.bodies().setMotion(entity, Body.Motion.DYNAMIC);
    }
  }

  /** A slider or a hinge in a save. Its pose is kept with its entity. */
  record Kept(double value, @Nullable Double lockedAt, @Nullable Double sentTo) {}

  Kept keep() {
    return new Kept(value, lockedAt, sentTo);
  }

  void restore(Kept kept) {
    value = guide().limited(kept.value);
    lockedAt = kept.lockedAt;
    sentTo = kept.sentTo;
    Pose zero = entity.pose().toWorld(guide().displaced(kept.value, scale).toLocal(Pose.ORIGIN));
    rest = parent == null ? zero : parent.pose().toLocal(zero);
    shown = entity.pose();
    stop = stopAt(1);
  }

  /** Forgets all that has happened to it. */
  void reset() {
    untie();
    entity.forget(Rail.class);
  }

  static Rail of(World world, Entity entity) {
    return entity.state(Rail.class, () -> new Rail(world, entity));
  }

  Guide guide() {
    return entity.settings(Guide.class);
  }

  /** Rattling does not count. */
  double value() {
    return lockedAt != null && sentTo == null ? lockedAt : value;
  }

  boolean isLocked() {
    return lockedAt != null;
  }

  /**
   * At a stop it is locked exactly there, so that a door which locks as it shuts is not left ajar.
   */
  void setLocked(boolean locked) {
    double here = stop >= 0 ? guide().stop(stop) : value();
    lockedAt = locked ? Double.valueOf(sentTo == null ? here : sentTo) : null;
  }

  void sendTo(double goal) {
    sentTo = guide().limited(goal);
    lockedAt = lockedAt == null ? null : sentTo;
  }

  /** Null lets go. */
  void pullTo(@Nullable Double goal) {
    pulledTo = goal;
    sentTo = lockedAt == null ? null : sentTo;
  }

  /** Where it is at value 0, in the world. */
  Pose zero() {
    return parent == null ? rest : parent.pose().toWorld(rest);
  }

  /** In the space of {@link #zero}. */
  Vec3 pivot() {
    return guide() instanceof Hinge hinge ? hinge.pivot().times(scale) : Vec3.ZERO;
  }

  double radius() {
    return radius;
  }

  /** How many guides it is mounted on. */
  int depth() {
    return parent == null ? 0 : (int) mounts().count();
  }

  void beforeStep() {
    RigidBody body = entity.isLoose() ? entity.body().orElseThrow() : null;
    if (body == null) {
      return;
    }
    if (!entity.pose().equals(shown)) {
      // A rule or a timeline has moved it, and its line goes along.
      Pose moved = entity.pose().toWorld(shown.toLocal(zero()));
      rest = parent == null ? moved : parent.pose().toLocal(moved);
      shown = entity.pose();
    }
    if (body != railed) {
      railed = body;
      resting = List.of();
      world.physics().setRailed(body, bystanders(body));
    }
    Guide guide = guide();
    OptionalDouble goal = goal(guide);
    double play = PLAY / metresEach();
    boolean penned = lockedAt != null && sentTo == null;
    double least = penned ? guide.limited(value() - play) : guide.least();
    double most = penned ? guide.limited(value() + play) : guide.most();
    speed = body.isAwake() ? speedOf(body) : 0;
    double brake = guide.friction() * guide.friction() * BRAKE / metresEach();
    speed =
        goal.isPresent()
            ? guide.carrying(body.mass()).step(goal.getAsDouble() - value, speed, Simulation.TICK)
            : Math.copySign(Math.max(0, Math.abs(speed) - brake * Simulation.TICK), speed);
    double fastest = guide.fastest();
    speed =
        Numbers.clamp(
            Numbers.clamp(
                speed, (least - value) / Simulation.TICK, (most - value) / Simulation.TICK),
            -fastest,
            fastest);
    speed = Math.abs(speed) * metresEach() < STILL ? 0 : speed;
    List<Object> wanted = speed == 0 ? List.of(entity.pose(), least, most, brake) : List.of();
    if (!wanted.isEmpty() && wanted.equals(resting)) {
      return;
    }
    resting = wanted;
    untie();
    body.move(movement());
    // The brake also holds it against whatever leans on it.
    double hold = radius == 0 ? body.mass() * brake : inertia(body) * Math.toRadians(brake);
    double step = speed * Simulation.TICK;
    tie =
        Tie.rail(
            body,
            new Pose(pivot(), Tie.alongX(guide.direction())),
            radius > 0,
            Math.min(least - value, step),
            Math.max(most - value, step),
            speed,
            hold);
    world.physics().add(tie);
  }

  void afterStep() {
    if (entity.isLoose() && entity.body().orElseThrow() == railed) {
      Guide guide = guide();
      Pose step = shown.toLocal(entity.pose());
      double moved =
          radius == 0
              ? step.position().dot(guide.direction())
              : Math.toDegrees(step.rotation().radians().dot(guide.direction()));
      boolean stirred = speed != 0 || Math.abs(moved) * metresEach() > STILL * Simulation.TICK;
      RigidBody body = entity.body().orElseThrow();
      speed = stirred ? speedOf(body) : 0;
      value = stirred ? guide.limited(value + moved) : value;
      Pose place = zero().toWorld(guide.displaced(value, scale));
      if (!place.equals(entity.pose())) {
        entity.moveTo(place);
      }
      if (stirred) {
        body.move(movement());
      }
      noticeStops(guide);
    }
    shown = entity.pose();
  }

  private void untie() {
    if (tie != null) {
      world.physics().remove(tie);
      tie = null;
    }
  }

  /** What is left of a body's motion on its line, as after a push from any side. */
  private double speedOf(RigidBody body) {
    Vec3 along = entity.pose().rotation().turn(guide().direction());
    Movement now = body.movement();
    if (radius == 0) {
      return now.velocity().dot(along);
    }
    Vec3 arm = now.point().minus(entity.pose().toWorld(pivot()));
    return Math.toDegrees(
        (body.inertiaAbout(along) * now.spin().dot(along)
                + body.mass() * arm.cross(now.velocity()).dot(along))
            / inertia(body));
  }

  /** About the hinge. */
  private double inertia(RigidBody body) {
    Vec3 along = entity.pose().rotation().turn(guide().direction());
    Vec3 arm = body.centreOfMass().minus(entity.pose().toWorld(pivot())).without(along);
    return body.inertiaAbout(along) + body.mass() * arm.dot(arm);
  }

  /** While it is held, a detent draws the hand's goal in, so that each is felt. */
  private OptionalDouble goal(Guide guide) {
    if (sentTo != null || lockedAt != null) {
      return OptionalDouble.of(sentTo != null ? sentTo : pulledTo != null ? pulledTo : value());
    }
    if (pulledTo != null) {
      double off = pulledTo - guide.detentFor(pulledTo).orElse(pulledTo);
      double zone = guide.snap() * (guide.stop(1) - guide.stop(0)) / 2;
      return OptionalDouble.of(
          off == 0 || zone == 0 ? pulledTo : pulledTo - off + off * Math.abs(off) / zone);
    }
    return guide.springsBack() ? OptionalDouble.of(0) : guide.detentFor(value);
  }

  private void noticeStops(Guide guide) {
    if (sentTo != null && Math.abs(sentTo - value) * metresEach() < PLAY / 20) {
      sentTo = null;
    }
    if (stop >= 0 && stopAt(4) != stop) {
      stop = -1;
    }
    if (stop < 0) {
      stop = stopAt(1 + Math.abs(speed) * metresEach() * Simulation.TICK / PLAY / 2);
      if (stop >= 0) {
        ReachesStop.Stop which =
            stop == 0
                ? ReachesStop.Stop.SHUT
                : stop == guide.stops() - 1 ? ReachesStop.Stop.OPEN : ReachesStop.Stop.BETWEEN;
        world.emit(new SimEvent.Happened(ReachesStop.class, which, entity, null));
      }
    }
  }

  /** The stop that it is within some plays of, or -1. */
  private int stopAt(double plays) {
    int nearest = guide().stopNearest(value());
    double within =
        Math.min(plays * PLAY / metresEach(), (guide().stop(1) - guide().stop(0)) * plays / 10);
    return Math.abs(guide().stop(nearest) - value()) <= within ? nearest : -1;
  }

  private Movement movement() {
    Vec3 along = entity.pose().rotation().turn(guide().direction());
    Vec3 on = entity.pose().toWorld(pivot());
    return radius == 0
        ? new Movement(on, along.times(speed), Vec3.ZERO)
        : new Movement(on, Vec3.ZERO, along.times(Math.toRadians(speed)));
  }

  /** How far its far edge goes for each metre or degree. */
  private double metresEach() {
    return radius == 0 ? 1 : Math.toRadians(radius);
  }

  /**
   * What it is mounted on, and the guides that it is placed against, such as the next drawer. They
   * would jam it.
   */
  private List<Object> bystanders(RigidBody body) {
    return Stream.<Object>concat(
            mounts(),
            world.physics().feelers().touchedBy(body).stream()
                .map(Entity::of)
                .filter(other -> other.source().has(Guide.class)))
        .toList();
  }

  private Stream<Entity> mounts() {
    return Stream.iterate(
            Optional.ofNullable(parent),
            Optional::isPresent,
            each ->
                each.map(child -> child.source().parent()).flatMap(next -> world.find(next.id())))
        .map(Optional::orElseThrow);
  }
}
