package dev.deckle.runtime.physics;

import com.jme3.bounding.BoundingBox;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One body in a {@link PhysicsWorld}. Its pose is its object's, not its centre of mass's. */
public final class RigidBody {
  public static final double MARGIN = Body.MARGIN;

  /**
   * The mass for a moved body. Minie wants it to have one, and Bullet's solver lets a light one
   * give way under a load.
   */
  public static final double IMMOVABLE = 1e12;

  private static final float SPIN_DAMPING = 0.3f;
  private static final double MOST_TILT = 1e-4;

  /**
   * The least inertia in kg m² for each kilogram, and as a share of the greatest. With less, a
   * splinter whirls for ever.
   */
  private static final double LEAST_INERTIA = 1e-4;

  private static final double LEAST_INERTIA_SHARE = 0.004;

  /** Can be put somewhere without Bullet's noticing. */
  static final class Native extends PhysicsRigidBody {
    Native(CollisionShape shape, float mass) {
      super(shape, mass);
    }

    void quietly(Runnable change) {
      int state = getActivationState();
      float drowsiness = getDeactivationTime();
      change.run();
      setActivationState(nativeId(), state);
      setDeactivationTime(drowsiness);
    }

    void rewind(Vector3f centre, Quaternion rotation) {
      setLocationAndBasis(centre, rotation.toRotationMatrix());
    }
  }

  final Native bullet;
  Collider collider;
  private final Origin origin;

  /** The owners of bodies that it passes through, whatever their layers. */
  final Set<Object> apartFrom = new HashSet<>();

  /**
   * The rest of its assembly, and its anchor. They cannot move apart, so a contact between them
   * would only shake them.
   */
  Set<RigidBody> weldedTo = Set.of();

  /** Whether it passes through all but the player and what is dynamic. */
  boolean railed;

  /** Where it was last put, and where it was at the last step. */
  private Pose placed;

  private Pose stepped;
  private Movement lastStep = Movement.NONE;

  /** Bullet's own idea of where it is, in the object's space. */
  private Pose frame;

  private final Body settings;
  private Object owner = this;
  private boolean wasAwake = true;
  private boolean flat;
  private @Nullable Bulk bulk;

  /** In kilograms, whatever {@link #ballast} has made of it. */
  final double ownMass;

  /** What it had before it was ballasted. */
  private @Nullable Vector3f ownInverseInertia;

  RigidBody(
      Collider collider, Pose pose, Body settings, Body.Motion motion, double mass, Origin origin) {
    this.origin = origin;
    this.settings = settings;
    this.collider = collider;
    ownMass = mass;
    frame = collider.frame();
    bullet =
        new Native(
            CollisionShapes.of(collider, frame), motion == Body.Motion.FIXED ? 0 : (float) mass);
    bullet.setUserObject(this);

    if (motion == Body.Motion.DYNAMIC
        && collider instanceof Collider.Hulls hulls
        && hulls.balance() != null) {
      bullet.setInverseInertiaLocal(inverse(hulls.balance().inertia(), mass));
    }
    // Bullet multiplies the two bodies' frictions; roots make equal bodies give the stated number.
    bullet.setFriction((float) Math.sqrt(settings.friction()));
    bullet.setAngularDamping(SPIN_DAMPING);
    bullet.setCollisionGroup(bit(settings.layer()));
    bullet.setCollideWithGroups(0xffff);
    if (collider instanceof Collider.Ball ball) {
      bullet.setCcdMotionThreshold((float) ball.radius());
      bullet.setCcdSweptSphereRadius((float) ball.radius() / 2);
    }
    placed = pose;
    stepped = pose;
    place(pose);
    if (motion == Body.Motion.MOVED) {
      // Only once it is in place, or Bullet would give it the speed of coming from the origin.
      bullet.setKinematic(true);
    }
  }

  /** Whatever it was given to, so that a contact leads back there. */
  public Object owner() {
    return owner;
  }

  boolean hasOwner() {
    return owner != this;
  }

  public void setOwner(Object changed) {
    owner = changed;
  }

  static RigidBody of(PhysicsCollisionObject object) {
    return (RigidBody) object.getUserObject();
  }

  public Pose pose() {
    Quat rotation = Jme.quat(bullet.getPhysicsRotation(null)).times(frame.rotation().inverse());
    return new Pose(centreOfMass().minus(rotation.turn(frame.position())), rotation);
  }

  public void place(Pose pose) {
    placed = pose;
    Pose own = pose.toWorld(frame);
    bullet.setPhysicsRotation(Jme.rotation(own.rotation()));
    bullet.setPhysicsLocation(origin.toBullet(own.position()));
  }

  /** Keeps it where it is in the world, once the origin has moved from a point. */
  void followOrigin(Vec3 before) {
    if (isDynamic()) {
      Vector3f centre = origin.toBullet(Jme.vec3(bullet.getPhysicsLocation(null)).plus(before));
      quietly(() -> bullet.setPhysicsLocation(centre));
    } else {
      Pose own = placed.toWorld(frame);
      bullet.rewind(origin.toBullet(own.position()), Jme.rotation(own.rotation()));
      place(placed);
    }
  }

  /** It must be out of its space. */
  void relay(Collider.Ground ground, Pose pose) {
    collider = ground;
    bullet.setCollisionShape(CollisionShapes.of(ground, frame));
    jump(pose);
  }

  /** Gives a moved capsule another height, and keeps whatever is tied to it. */
  void reshape(Collider.Capsule capsule, CollisionShape shape) {
    frame = capsule.frame();
    bullet.setCollisionShape(shape);
    place(placed);
  }

  /** Places a moved body without giving it the speed of the journey. */
  public void jump(Pose pose) {
    place(pose);
    stepped = pose;
  }

  /**
   * Bullet takes a moved body's speed from the last change alone, so all of a step's are made again
   * as one.
   */
  void beforeStep(double seconds) {
    lastStep = Movement.NONE;
    if (!placed.equals(stepped)) {
      Pose from = stepped.toWorld(frame);
      Pose to = placed.toWorld(frame);
      bullet.rewind(origin.toBullet(from.position()), Jme.rotation(from.rotation()));
      bullet.setPhysicsLocation(origin.toBullet(to.position()));
      lastStep = Movement.between(from, to, seconds);
      stepped = placed;
    }
  }

  public Vec3 centreOfMass() {
    return origin.toWorld(bullet.getPhysicsLocation(null));
  }

  public boolean isDynamic() {
    return bullet.isDynamic();
  }

  /** Whether a joint holds it to anything. */
  public boolean isTied() {
    return bullet.countJoints() > 0;
  }

  public double mass() {
    return bullet.getMass();
  }

  public Collider collider() {
    return collider;
  }

  /** A box round it, in the world. */
  public Bounds bounds() {
    BoundingBox box = bullet.boundingBox(null);
    return new Bounds(origin.toWorld(box.getMin(null)), origin.toWorld(box.getMax(null)));
  }

  /** The height of its highest point in the world. */
  public double top() {
    return bounds().max().y();
  }

  /** Zero unless it is dynamic. */
  public Vec3 velocityAt(Vec3 point) {
    return isDynamic() ? movement().velocityAt(point) : Vec3.ZERO;
  }

  /** For a moved body, that of its last step. */
  public Movement movement() {
    return isDynamic()
        ? new Movement(
            centreOfMass(),
            Jme.vec3(bullet.getLinearVelocity(null)),
            Jme.vec3(bullet.getAngularVelocity(null)))
        : lastStep;
  }

  /** Sets a dynamic body going, as a part of something that moves in some way. */
  public void move(Movement movement) {
    Vec3 velocity = movement.velocityAt(centreOfMass());
    bullet.setLinearVelocity(Jme.vector(flat ? velocity.withAxis(2, 0) : velocity));
    bullet.setAngularVelocity(
        Jme.vector(flat ? Vec3.BACK.times(movement.spin().z()) : movement.spin()));
  }

  /** Keeps a dynamic body in the plane that it is in now, or frees it. */
  void setFlat(boolean changed) {
    if (isDynamic()) {
      flat = changed;
      placed = pose();
      bullet.setLinearFactor(Jme.vector(flat ? Vec3.ONE.withAxis(2, 0) : Vec3.ONE));
      bullet.setAngularFactor(Jme.vector(flat ? Vec3.BACK : Vec3.ONE));
      move(movement());
    }
  }

  /**
   * Bullet's factors do not hold back the wobble of a lopsided body as it spins, so that is taken
   * out after each step.
   */
  void keepFlat() {
    if (flat && bullet.isActive()) {
      Quat first = placed.toWorld(frame).rotation();
      Quat turn = Jme.quat(bullet.getPhysicsRotation(null)).times(first.inverse());
      if (Math.abs(turn.x()) + Math.abs(turn.y()) > MOST_TILT) {
        bullet.setPhysicsRotation(
            Jme.rotation(new Quat(0, 0, turn.z(), turn.w()).unit().times(first)));
        move(movement());
      }
    }
  }

  /** Takes a dynamic body's motion away, and wakes it. */
  public void stop() {
    if (isDynamic()) {
      bullet.setLinearVelocity(new Vector3f());
      bullet.setAngularVelocity(new Vector3f());
      bullet.activate();
    }
  }

  /** Whether the last step could have moved a dynamic body. It is asked once after each. */
  public boolean hasStirred() {
    boolean before = wasAwake;
    wasAwake = bullet.isActive();
    return before || wasAwake;
  }

  public boolean isAwake() {
    return isDynamic() && bullet.isActive();
  }

  public void wake() {
    if (isDynamic()) {
      bullet.activate();
    }
  }

  /**
   * Wakes it, and lets it sleep only when it is all but still. Bullet would stop a gentle swing in
   * mid-air.
   */
  public void sleepLightly() {
    drift();
    wake();
  }

  /** As {@link #sleepLightly}, but it is not woken. */
  public void drift() {
    bullet.setSleepingThresholds(0.02f, 0.03f);
  }

  /** Pushes or moves it without putting off its sleep, which Minie would for any change. */
  public void quietly(Runnable change) {
    bullet.quietly(change);
  }

  /** Whether it is dynamic, and on no rail. */
  public boolean isFree() {
    return isDynamic() && !railed;
  }

  /**
   * Makes it at least so heavy, and as hard to turn every way as a ball round it. Bullet solves the
   * welds of such bodies far better.
   */
  void ballast(double leastMass) {
    if (ownInverseInertia == null) {
      ownInverseInertia = bullet.getInverseInertiaLocal(null);
    }
    double mass = Math.max(ownMass, leastMass);
    bullet.setMass((float) mass);
    bullet.setInverseInertiaLocal(
        Jme.vector(
            Vec3.ONE.times(
                1 / (mass * Math.max(LEAST_INERTIA, 0.4 * bulk().radius() * bulk().radius())))));
  }

  void dropBallast() {
    if (ownInverseInertia != null) {
      bullet.setMass((float) ownMass);
      bullet.setInverseInertiaLocal(ownInverseInertia);
      ownInverseInertia = null;
    }
  }

  boolean isFlat() {
    return flat;
  }

  public Bulk bulk() {
    if (bulk == null) {
      bulk = Bulk.of(collider);
    }
    return bulk;
  }

  /** As {@link #top}, but exact for hulls that are tilted, and slower. */
  public double summit() {
    Pose pose = pose();
    return collider instanceof Collider.Hulls hulls
        ? hulls.parts().stream()
            .flatMap(part -> part.points().stream())
            .mapToDouble(point -> pose.toWorld(point).y())
            .max()
            .orElseThrow()
        : top();
  }

  /** How far a ray in its own space goes before it leaves the hulls that it starts in. */
  public double depthAlong(Ray ray) {
    return collider instanceof Collider.Hulls hulls
        ? hulls.parts().stream()
            .filter(part -> Bulk.holds(part, ray.origin()))
            .flatMap(part -> part.faces().stream())
            .mapToDouble(face -> face.distanceAlong(ray))
            .filter(Double::isFinite)
            .max()
            .orElse(0)
        : 0;
  }

  /** Where its centre of mass is, when it has a pose. */
  Pose centred(Pose pose) {
    return pose.toWorld(frame);
  }

  /** A ballasted body's, in kg m². */
  double inertia() {
    return 1 / bullet.getInverseInertiaLocal(null).x;
  }

  /** The speed that a point gains along a unit direction, for each newton second there. */
  public double give(Vec3 at, Vec3 direction) {
    if (!isDynamic()) {
      return 0;
    }
    Vector3f arm = Jme.vector(at.minus(centreOfMass()).cross(direction));
    return 1 / mass() + bullet.getInverseInertiaWorld(null).mult(arm).dot(arm);
  }

  /** A dynamic body's, about a unit direction through its centre of mass, in kg m². */
  public double inertiaAbout(Vec3 direction) {
    Vector3f axis = Jme.vector(direction);
    return bullet.getInverseInertiaWorld(null).invert().mult(axis).dot(axis);
  }

  Vector3f fromCentre(Vec3 local) {
    return Jme.vector(frame.toLocal(local));
  }

  Matrix3f fromAxes(Quat local) {
    return Jme.rotation(frame.rotation().inverse().times(local)).toRotationMatrix();
  }

  /** Gives a dynamic body an impulse in newton seconds, at a point in the world. */
  public void push(Vec3 impulse, Vec3 at) {
    if (!isDynamic()) {
      return;
    }
    bullet.applyImpulse(Jme.vector(impulse), Jme.vector(at.minus(centreOfMass())));
  }

  double bounce() {
    return settings.bounce();
  }

  public boolean collidesWith(RigidBody other) {
    return !passesThrough(other) && !other.passesThrough(this);
  }

  private boolean passesThrough(RigidBody other) {
    return settings.passesThrough().contains(other.settings.layer())
        || apartFrom.contains(other.owner)
        || weldedTo.contains(other)
        || (railed && !other.isDynamic() && other.settings.layer() != CollisionLayer.PLAYER);
  }

  private static int bit(CollisionLayer layer) {
    return 1 << List.of(CollisionLayer.values()).indexOf(layer);
  }

  private static Vector3f inverse(Vec3 inertia, double mass) {
    double least =
        Math.max(
            LEAST_INERTIA,
            LEAST_INERTIA_SHARE * Math.max(inertia.x(), Math.max(inertia.y(), inertia.z())));
    DoubleUnaryOperator inverse = each -> 1 / (mass * Math.max(each, least));
    return Jme.vector(
        new Vec3(
            inverse.applyAsDouble(inertia.x()),
            inverse.applyAsDouble(inertia.y()),
            inverse.applyAsDouble(inertia.z())));
  }
}
