package dev.deckle.runtime.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.schema.Descriptor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A Minie space. It must be stepped on the thread that made it. */
public final class PhysicsWorld {
  /** What a sweep met first. */
  public record Contact(RigidBody body, Sweep.Hit hit) {}

  /** Bullet's own number of rounds in its solver. */
  private static final int ITERATIONS = 10;

  /** The origin moves in steps of this many metres. */
  private static final double ORIGIN_STEP = 256;

  final PhysicsSpace space;
  private final Origin origin = new Origin();
  private Vec3 focus = Vec3.ZERO;
  private final Map<Long, RigidBody> byNativeId = new HashMap<>();
  private final Set<RigidBody> moved = new LinkedHashSet<>();
  private final Feelers feelers;
  private final Map<PhysicsJoint, Tie> ties = new HashMap<>();
  private final Map<Collider.Capsule, ConvexShape> capsules = new HashMap<>();
  private final Guard guard = new Guard(this);
  private final Welds welds = new Welds(this::regroup);
  private boolean anyBounces;
  private boolean upsideDown;
  private boolean flat;

  public PhysicsWorld() {
    Bullet.load();
    space = new Space();
    space.useDeterministicDispatch(true);
    // Nothing that is fixed or asleep is ever moved without being woken.
    space.setForceUpdateAllAabbs(false);
    feelers = new Feelers(space, byNativeId, origin);
  }

  public Feelers feelers() {
    return feelers;
  }

  public RigidBody add(
      Collider collider, Pose pose, Body settings, Body.Motion motion, double mass) {
    RigidBody body = new RigidBody(collider, pose, settings, motion, mass, origin);
    anyBounces |= settings.bounce() > 0;
    if (flat) {
      body.setFlat(true);
    }
    space.addCollisionObject(body.bullet);
    byNativeId.put(body.bullet.nativeId(), body);
    if (motion == Body.Motion.MOVED) {
      moved.add(body);
    }
    return body;
  }

  /** A body that collides with nothing, for a tie to hold. */
  public RigidBody addPost(Pose pose, boolean moves) {
    return add(
        new Collider.Ball(Vec3.ZERO, RigidBody.MARGIN),
        pose,
        Descriptor.with(new Body(), "passesThrough", List.of(CollisionLayer.values())),
        moves ? Body.Motion.MOVED : Body.Motion.FIXED,
        RigidBody.IMMOVABLE);
  }

  public void add(Tie tie) {
    space.addJoint(tie.bullet);
    ties.put(tie.bullet, tie);
  }

  /**
   * Makes two bodies one, with the other at a pose from the first one's. At least one must be
   * dynamic.
   */
  public Tie weld(RigidBody one, Vec3 onOne, RigidBody other, Pose place) {
    // Bullet would go on solving the contacts that they already have.
    pairAfresh(one.isDynamic() ? one : other);
    Tie tie = Tie.weld(one, onOne, other, place);
    add(tie);
    welds.add(tie, one, other, place);
    one.wake();
    other.wake();
    return tie;
  }

  /** A dynamic body, with all that is welded to it. */
  public Assembly assemblyOf(RigidBody body) {
    return welds.of(body);
  }

  /** How many constraints there are. */
  public int countTies() {
    return ties.size();
  }

  /** Does nothing if it has already gone with one of its bodies. */
  public void remove(Tie tie) {
    if (ties.remove(tie.bullet) != null) {
      space.removeJoint(tie.bullet);
      tie.undo();
      welds.remove(tie);
    }
  }

  /** A body, and all that ties join to it. What is not dynamic ends a chain. */
  public List<RigidBody> tiedWith(RigidBody body) {
    List<RigidBody> found = new ArrayList<>(List.of(body));
    for (int i = 0; i < found.size(); i++) {
      for (PhysicsJoint joint :
          found.get(i).isDynamic() ? found.get(i).bullet.listJoints() : new PhysicsJoint[0]) {
        Stream.of(joint.getBodyA(), joint.getBodyB())
            .filter(Objects::nonNull)
            .map(RigidBody::of)
            .filter(end -> !found.contains(end))
            .forEachOrdered(found::add);
      }
    }
    return found;
  }

  public void remove(RigidBody body) {
    for (PhysicsJoint joint : body.bullet.listJoints()) {
      remove(requireNonNull(ties.get(joint)));
    }
    // What slept on it would otherwise hang in the air.
    feelers.neighbours(body).forEach(RigidBody::wake);
    space.removeCollisionObject(body.bullet);
    byNativeId.remove(body.bullet.nativeId());
    moved.remove(body);
    guard.set(body, false);
  }

  /**
   * Keeps a dynamic body from passing through a wall, however fast it goes. That costs a sweep for
   * each hull.
   */
  public void setGuarded(RigidBody body, boolean guarded) {
    guard.set(body, guarded);
  }

  /** Lets a body pass through another, which must have no ties, or stops that. */
  public void setApart(RigidBody body, RigidBody other, boolean apart) {
    if (apart ? body.apartFrom.add(other.owner()) : body.apartFrom.remove(other.owner())) {
      pairAfresh(other);
    }
  }

  /**
   * Makes a dynamic body weightless, and lets it pass through scenery and the bodies of some
   * owners.
   */
  public void setRailed(RigidBody body, List<Object> apartFrom) {
    body.railed = true;
    body.apartFrom.addAll(apartFrom);
    body.bullet.setGravity(new Vector3f());
    body.bullet.setProtectGravity(true);
    body.bullet.setAngularDamping(0);
    body.sleepLightly();
    pairAfresh(body);
  }

  private void regroup(RigidBody body) {
    if (byNativeId.containsKey(body.bullet.nativeId())) {
      pairAfresh(body);
      body.wake();
    }
  }

  /** Bullet asks whether two bodies collide only as they first come near. */
  private void pairAfresh(RigidBody body) {
    space.removeCollisionObject(body.bullet);
    space.addCollisionObject(body.bullet);
  }

  /** In metres a second squared. */
  public Vec3 gravity() {
    return Jme.vec3(space.getGravity(null));
  }

  /**
   * The share of a motion that a ball makes before it meets what would stop a mover and does not
   * give way.
   */
  double freeShare(RigidBody mover, double radius, Vec3 from, Vec3 motion) {
    return contacts(mover, new Collider.Capsule(Vec3.ZERO, radius, 2 * radius), from, motion)
        .filter(contact -> !contact.body.isDynamic() || contact.body.railed)
        .mapToDouble(contact -> contact.hit.share())
        .min()
        .orElse(1);
  }

  public int countMoved() {
    return moved.size();
  }

  /** Makes physics exact round a point from the next step on, however far out that is. */
  public void keepNear(Vec3 point) {
    focus = point;
  }

  /** Gives a chunk's body other ground, somewhere else. */
  public void relay(RigidBody body, Collider.Ground ground, Pose pose) {
    feelers.neighbours(body).forEach(RigidBody::wake);
    space.removeCollisionObject(body.bullet);
    body.relay(ground, pose);
    space.addCollisionObject(body.bullet);
  }

  /**
   * Before there are bodies, or those of a level that starts far out would be rounded to floats
   * there.
   */
  public void startNear(Vec3 point) {
    keepNear(point);
    shiftOrigin();
  }

  private boolean shiftOrigin() {
    Vec3 before = origin.point;
    if (focus.distance(before) < 2 * ORIGIN_STEP) {
      return false;
    }
    origin.point = focus.times(1 / ORIGIN_STEP).rounded(0).times(ORIGIN_STEP);
    byNativeId.values().forEach(body -> body.followOrigin(before));
    return true;
  }

  public void step(double seconds) {
    boolean shifted = shiftOrigin();
    if (shifted) {
      space.setForceUpdateAllAabbs(true);
    }
    moved.forEach(body -> body.beforeStep(seconds));
    // Contacts get no more rounds than this, however many a tie asks for.
    space
        .getSolverInfo()
        .setNumIterations(welds.beforeStep(gravity().times(seconds)) ? Tie.ITERATIONS : ITERATIONS);
    guard.beforeStep();
    space.update((float) seconds, 0, false, anyBounces, false);
    if (shifted) {
      space.setForceUpdateAllAabbs(false);
    }
    guard.afterStep();
    if (flat) {
      byNativeId.values().forEach(RigidBody::keepFlat);
    }
    welds.afterStep();
  }

  /** While it is flat, each dynamic body keeps its Z, and turns about Z alone. */
  public void setFlat(boolean changed) {
    if (changed != flat) {
      flat = changed;
      byNativeId.values().forEach(body -> body.setFlat(changed));
    }
  }

  /**
   * How far a ball gets from one point to another, among the bodies that would stop a mover and are
   * not dynamic.
   */
  public Vec3 roll(RigidBody mover, double radius, Vec3 from, Vec3 to) {
    Vec3 motion = to.minus(from);
    return contacts(mover, new Collider.Capsule(Vec3.ZERO, radius, 2 * radius), from, motion)
        .filter(contact -> !contact.body.isDynamic() || contact.body.railed)
        .map(contact -> Math.max(0, contact.hit.share() * motion.length() - Sweep.SKIN))
        .min(Comparator.naturalOrder())
        .map(free -> from.plus(motion.unit().times(free)))
        .orElse(to);
  }

  public boolean isUpsideDown() {
    return upsideDown;
  }

  /** Points gravity up or down, and wakes what was resting. */
  public void setUpsideDown(boolean changed) {
    if (changed != upsideDown) {
      upsideDown = changed;
      // Bullet only tells the bodies that are awake.
      byNativeId.values().forEach(RigidBody::wake);
      space.setGravity(space.getGravity(null).negate());
    }
  }

  public void reshape(RigidBody body, Collider.Capsule capsule) {
    body.reshape(capsule, shapeOf(capsule));
  }

  private ConvexShape shapeOf(Collider.Capsule capsule) {
    return capsules.computeIfAbsent(
        new Collider.Capsule(Vec3.ZERO, capsule.radius(), capsule.height()),
        size -> (ConvexShape) CollisionShapes.of(size, Pose.ORIGIN));
  }

  /**
   * Moves a capsule that stands for a body from a place, and leaves out what the motion leads away
   * from.
   */
  public Optional<Contact> sweep(
      RigidBody mover, Collider.Capsule capsule, Vec3 place, Vec3 motion) {
    return sweep(mover, capsule, place, motion, body -> true);
  }

  /** As above, among the bodies that count. */
  public Optional<Contact> sweep(
      RigidBody mover,
      Collider.Capsule capsule,
      Vec3 place,
      Vec3 motion,
      Predicate<RigidBody> counts) {
    return contacts(mover, capsule, place, motion)
        .filter(contact -> counts.test(contact.body))
        .min(Comparator.comparingDouble(contact -> contact.hit.share()));
  }

  private Stream<Contact> contacts(
      RigidBody mover, Collider.Capsule capsule, Vec3 place, Vec3 motion) {
    ConvexShape shape = shapeOf(capsule);
    Vec3 centre = place.plus(capsule.centre());
    if (motion.length() < 1e-6) {
      return Stream.empty();
    }
    return space
        .sweepTest(
            shape,
            new Transform(origin.toBullet(centre)),
            new Transform(origin.toBullet(centre.plus(motion))))
        .stream()
        .map(
            result ->
                new Contact(
                    RigidBody.of(result.getCollisionObject()),
                    new Sweep.Hit(
                        result.getHitFraction(), Jme.vec3(result.getHitNormalLocal(null)).unit())))
        .filter(
            contact ->
                contact.body != mover
                    && mover.collidesWith(contact.body)
                    && contact.hit.normal().dot(motion.unit()) < -1e-3);
  }

  private static final class Space extends PhysicsSpace {
    Space() {
      super(BroadphaseType.DBVT);
    }

    /**
     * Bullet collides two bodies if either wants to; a designer expects either to be able to
     * refuse.
     */
    @Override
    public boolean needsCollision(PhysicsCollisionObject a, PhysicsCollisionObject b) {
      return RigidBody.of(a).collidesWith(RigidBody.of(b));
    }

    /** Bullet multiplies the two bounces, so a rubber ball would lie dead on plain ground. */
    @Override
    public void onContactProcessed(PhysicsCollisionObject a, PhysicsCollisionObject b, long point) {
      ManifoldPoints.setCombinedRestitution(
          point, (float) Math.max(RigidBody.of(a).bounce(), RigidBody.of(b).bounce()));
    }
  }
}
