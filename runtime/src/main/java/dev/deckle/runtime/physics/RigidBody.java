package dev.deckle.runtime.physics;

import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** One body in a {@link PhysicsWorld}. Its pose is its object's, not its centre of mass's. */
public final class RigidBody {
  /** How far Bullet grows each hull, in metres. Its default of 4 cm would show as a gap. */
  public static final double MARGIN = 0.004;

  /**
   * The mass for a moved body. Minie wants it to have one, and Bullet's solver lets a light one
   * give way under a load.
   */
  public static final double IMMOVABLE = 1e12;

  private static final float SPIN_DAMPING = 0.3f;

  /** Can be put somewhere without Bullet's noticing. */
  static final class Native extends PhysicsRigidBody {
    Native(CollisionShape shape, float mass) {
      super(shape, mass);
    }

    void rewind(Vector3f centre, Quaternion rotation) {
      setLocationAndBasis(centre, rotation.toRotationMatrix());
    }
  }

  final Native bullet;

  /** Where it was last put, and where it was at the last step. */
  private Pose placed;

  private Pose stepped;
  private final Vec3 centre;
  private final Body settings;
  private Object owner = this;

  RigidBody(Collider collider, Pose pose, Body settings, Body.Motion motion, double mass) {
    this.settings = settings;
    centre = collider.centre();
    bullet = new Native(shape(collider, centre), motion == Body.Motion.FIXED ? 0 : (float) mass);
    bullet.setUserObject(this);
    if (motion == Body.Motion.MOVED) {
      bullet.setKinematic(true);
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
    Quat rotation = Jme.quat(bullet.getPhysicsRotation(null));
    return new Pose(centreOfMass().minus(rotation.turn(centre)), rotation);
  }

  public void place(Pose pose) {
    placed = pose;
    bullet.setPhysicsRotation(Jme.rotation(pose.rotation()));
    bullet.setPhysicsLocation(Jme.vector(pose.toWorld(centre)));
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
  void beforeStep() {
    if (!placed.equals(stepped)) {
      bullet.rewind(Jme.vector(stepped.toWorld(centre)), Jme.rotation(stepped.rotation()));
      bullet.setPhysicsLocation(Jme.vector(placed.toWorld(centre)));
      stepped = placed;
    }
  }

  public Vec3 centreOfMass() {
    return Jme.vec3(bullet.getPhysicsLocation(null));
  }

  public boolean isDynamic() {
    return bullet.isDynamic();
  }

  public double mass() {
    return bullet.getMass();
  }

  /** The height of its highest point in the world. */
  public double top() {
    return bullet.boundingBox(null).getMax(null).y;
  }

  /** Zero unless it is dynamic. */
  public Vec3 velocityAt(Vec3 point) {
    return isDynamic()
        ? Jme.vec3(bullet.getLinearVelocity(null))
            .plus(Jme.vec3(bullet.getAngularVelocity(null)).cross(point.minus(centreOfMass())))
        : Vec3.ZERO;
  }

  /** Moves as the body that it was a part of did. */
  public void inheritMotion(RigidBody whole) {
    if (isDynamic() && whole.isDynamic()) {
      bullet.setLinearVelocity(Jme.vector(whole.velocityAt(centreOfMass())));
      bullet.setAngularVelocity(whole.bullet.getAngularVelocity(null));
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
    bullet.setSleepingThresholds(0.02f, 0.03f);
    wake();
  }

  /** The speed that a point gains along a unit direction, for each newton second there. */
  public double give(Vec3 at, Vec3 direction) {
    if (!isDynamic()) {
      return 0;
    }
    Vector3f arm = Jme.vector(at.minus(centreOfMass()).cross(direction));
    return 1 / mass() + bullet.getInverseInertiaWorld(null).mult(arm).dot(arm);
  }

  Vector3f fromCentre(Vec3 local) {
    return Jme.vector(local.minus(centre));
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

  boolean collidesWith(RigidBody other) {
    return !settings.passesThrough().contains(other.settings.layer())
        && !other.settings.passesThrough().contains(settings.layer());
  }

  private static int bit(CollisionLayer layer) {
    return 1 << List.of(CollisionLayer.values()).indexOf(layer);
  }

  private static CollisionShape shape(Collider collider, Vec3 centre) {
    if (collider instanceof Collider.Ball ball) {
      return new SphereCollisionShape((float) ball.radius());
    }
    if (collider instanceof Collider.Capsule capsule) {
      return new CapsuleCollisionShape(
          (float) capsule.radius(), (float) Math.max(0, capsule.height() - 2 * capsule.radius()));
    }
    CompoundCollisionShape compound = new CompoundCollisionShape();
    compound.setMargin((float) MARGIN);
    for (Convex part : ((Collider.Hulls) collider).parts()) {
      // Each part sits on its own centre, since Bullet sizes its contact tolerances from there.
      Vec3 middle = Bounds.around(part.points()).centre();
      HullCollisionShape hull =
          new HullCollisionShape(
              part.points().stream().map(point -> Jme.vector(point.minus(middle))).toList());
      hull.setMargin((float) MARGIN);
      compound.addChildShape(hull, Jme.vector(middle.minus(centre)));
    }
    return compound;
  }
}
