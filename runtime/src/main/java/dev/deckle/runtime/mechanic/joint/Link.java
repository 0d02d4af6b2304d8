package dev.deckle.runtime.mechanic.joint;

import dev.deckle.runtime.physics.Assembly;
import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.physics.Tie;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Tether;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One joint in play. Bodies are replaced when they are cut, hidden or moved, so it ties whichever
 * its ends have on each tick.
 */
final class Link {
  /**
   * A rope that is far too short is wound in by this many metres a tick, so that nothing is flung.
   */
  private static final double WINDING = 0.05;

  /**
   * How much of a spring's stretch, or of its speed, one tick may undo. Beyond this it would shake
   * itself apart.
   */
  private static final double STEADIEST = 0.4;

  /** How fast the swing of a line in the hand dies away, each second. */
  private static final double CALMING = 2.5;

  final Entity owner;
  private final PhysicsWorld physics;
  private final End near;
  private final End far;
  private final double placedLength;
  private Joint settings;
  private List<RigidBody> tied = List.of();
  private @Nullable Tie tie;
  private boolean released;
  private boolean overloaded;
  private double angle;

  Link(Entity owner, PhysicsWorld physics, End near, End far, double placedLength) {
    this.owner = owner;
    this.physics = physics;
    this.near = near;
    this.far = far;
    this.placedLength = placedLength;
    settings = owner.settings(Joint.class);
  }

  boolean holds() {
    return !released && near.isInPlay() && far.isInPlay();
  }

  /** In degrees from how it was placed, counting whole turns. */
  double angle() {
    return angle;
  }

  Optional<Tether> tether() {
    return holds() && settings.isCord() && settings.thickness() > 0
        ? Optional.of(new Tether(settings, near.fixing(), far.fixing(), length()))
        : Optional.empty();
  }

  void follow(SimEvent.Split split) {
    near.follow(split);
    far.follow(split);
  }

  /** Whether an end is on an object, or on a piece of it. */
  boolean reaches(Entity object) {
    return near.isOn(object) || far.isOn(object);
  }

  /** A joint in a save, with the pieces that its ends are on. */
  record Kept(boolean released, double angle, @Nullable Id near, @Nullable Id far) {}

  Kept keep() {
    return new Kept(released, angle, near.holder(), far.holder());
  }

  void restore(Kept kept, World world) {
    boolean nearIsThere = kept.near == null || near.moveTo(world.find(kept.near));
    boolean farIsThere = kept.far == null || far.moveTo(world.find(kept.far));
    released = kept.released || !nearIsThere || !farIsThere;
    angle = kept.angle;
  }

  void release() {
    released = true;
    untie();
  }

  void rejoin() {
    untie();
    released = false;
    angle = 0;
  }

  void untie() {
    tied.forEach(RigidBody::wake);
    dropTie();
    tied = List.of();
    near.takeDown();
    far.takeDown();
  }

  /** Its kind and its ends stay as they were at the start, whatever {@code newest} says. */
  void beforeStep(Joint newest) {
    if (!holds()) {
      untie();
      return;
    }
    boolean changed = newest.kind() == settings.kind() && !newest.equals(settings);
    settings = changed ? newest : settings;
    List<RigidBody> bodies = List.of(near.body(), far.body());
    boolean nearMoved = near.follow();
    boolean farMoved = far.follow();
    if (changed || !bodies.equals(tied)) {
      dropTie();
      tied = bodies;
      bodies.forEach(RigidBody::sleepLightly);
    } else if (nearMoved
        || farMoved
        || (settings.kind() == Joint.Kind.HINGE
            && settings.torque() > 0
            && settings.motorSpeed() != 0)) {
      bodies.forEach(RigidBody::wake);
    }
    if (bodies.get(0) != bodies.get(1) && bodies.stream().anyMatch(RigidBody::isAwake)) {
      hold(bodies.get(0), bodies.get(1));
    }
  }

  /**
   * What hangs by a rope from something in the hand stops swinging, as an angler would see to.
   * Otherwise it would whirl for ever.
   */
  void steady(Predicate<RigidBody> inHand) {
    if (settings.kind() != Joint.Kind.ROPE
        || tied.isEmpty()
        || inHand.test(tied.get(0)) == inHand.test(tied.get(1))) {
      return;
    }
    boolean nearHeld = inHand.test(tied.get(0));
    RigidBody hanging = tied.get(nearHeld ? 1 : 0);
    Vec3 held = (nearHeld ? near : far).inWorld().position();
    if (hanging.isFree() && hanging.isAwake()) {
      Assembly load = physics.assemblyOf(hanging);
      Movement now = load.movement();
      Vec3 swing =
          now.velocity()
              .minus(tied.get(nearHeld ? 0 : 1).velocityAt(held))
              .without(now.point().minus(held).unit());
      load.move(now.plus(swing.times(-CALMING * Simulation.TICK)));
    }
  }

  /** Returns whether it has just broken. */
  boolean afterStep() {
    if (settings.kind() == Joint.Kind.HINGE && holds()) {
      Quat turn = far.inWorld().rotation().inverse().times(near.inWorld().rotation());
      angle +=
          Math.IEEEremainder(Math.toDegrees(2 * StrictMath.atan2(turn.x(), turn.w())) - angle, 360);
    }
    boolean broke = overloaded || (tie != null && tie.isBroken());
    if (broke) {
      overloaded = false;
      release();
    }
    return broke;
  }

  private void hold(RigidBody one, RigidBody other) {
    Vec3 onOne = near.frame().position();
    Vec3 onOther = far.frame().position();
    if (settings.kind() == Joint.Kind.SPRING) {
      pull(one, other);
    } else if (settings.kind() == Joint.Kind.ROPE) {
      dropTie();
      double apart = near.inWorld().position().distance(far.inWorld().position());
      add(Tie.rope(one, onOne, other, onOther, Math.max(length(), apart - WINDING)));
    } else if (tie == null && settings.kind() == Joint.Kind.BALL) {
      add(Tie.ball(one, onOne, other, onOther));
    } else if (tie == null) {
      Tie hinge = Tie.hinge(one, near.frame(), other, far.frame());
      if (settings.limited()) {
        hinge.limitTurn(settings.least(), settings.most());
      }
      hinge.drive(settings.motorSpeed(), settings.torque());
      add(hinge);
    }
  }

  private void pull(RigidBody one, RigidBody other) {
    Vec3 from = near.inWorld().position();
    Vec3 to = far.inWorld().position();
    Vec3 line = to.minus(from).unit();
    double give = one.give(from, line) + other.give(to, line);
    if (give == 0) {
      return;
    }
    double most = STEADIEST / (give * Simulation.TICK);
    double force =
        Math.min(settings.stiffness(), most / Simulation.TICK) * (to.distance(from) - length())
            + Math.min(settings.damping(), most)
                * other.velocityAt(to).minus(one.velocityAt(from)).dot(line);
    overloaded = settings.breaksAt() > 0 && Math.abs(force) > settings.breaksAt();
    if (!overloaded) {
      one.push(line.times(force * Simulation.TICK), from);
      other.push(line.times(-force * Simulation.TICK), to);
    }
  }

  private double length() {
    return settings.length() > 0 ? settings.length() : placedLength;
  }

  private void add(Tie made) {
    if (settings.breaksAt() > 0) {
      made.breakAbove(settings.breaksAt() * Simulation.TICK);
    }
    physics.add(made);
    tie = made;
  }

  private void dropTie() {
    if (tie != null) {
      physics.remove(tie);
      tie = null;
    }
  }
}
