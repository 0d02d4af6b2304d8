package dev.deckle.runtime.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.math.Transform;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Sweep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A Minie space. It must be stepped on the thread that made it. */
public final class PhysicsWorld {
  /** What a sweep met first. */
  public record Contact(RigidBody body, Sweep.Hit hit) {}

  private final PhysicsSpace space;
  private final Map<Long, RigidBody> byNativeId = new HashMap<>();
  private final Map<Object, PhysicsGhostObject> feelers = new HashMap<>();
  private boolean anyBounces;

  public PhysicsWorld() {
    Bullet.load();
    space = new Space();
    space.useDeterministicDispatch(true);
  }

  public RigidBody add(
      Collider collider, Pose pose, Body settings, Body.Motion motion, double mass) {
    RigidBody body = new RigidBody(collider, pose, settings, motion, mass);
    anyBounces |= settings.bounce() > 0;
    space.addCollisionObject(body.bullet);
    byNativeId.put(body.bullet.nativeId(), body);
    return body;
  }

  public void remove(RigidBody body) {
    space.removeCollisionObject(body.bullet);
    byNativeId.remove(body.bullet.nativeId());
    // What slept on it would otherwise hang in the air.
    space.activateAll(false);
  }

  public void step(double seconds) {
    space.update((float) seconds, 0, false, anyBounces, false);
  }

  /** Moves a convex body's shape from a centre, and leaves out what the motion leads away from. */
  public Optional<Contact> sweep(RigidBody mover, Vec3 centre, Vec3 motion) {
    if (motion.length() < 1e-6) {
      return Optional.empty();
    }
    return space
        .sweepTest(
            (ConvexShape) mover.bullet.getCollisionShape(),
            new Transform(Jme.vector(centre)),
            new Transform(Jme.vector(centre.plus(motion))))
        .stream()
        .map(
            result ->
                new Contact(
                    owner(result.getCollisionObject()),
                    new Sweep.Hit(
                        result.getHitFraction(), Jme.vec3(result.getHitNormalLocal(null)).unit())))
        .filter(
            contact ->
                contact.body != mover
                    && mover.collidesWith(contact.body)
                    && contact.hit.normal().dot(motion.unit()) < -1e-3)
        .min(Comparator.comparingDouble(contact -> contact.hit.share()));
  }

  /**
   * Tells of each contact in the last step that one of some bodies had, in no set order. One of
   * each pair is dynamic.
   */
  public void contacts(List<RigidBody> bodies, BiConsumer<RigidBody, RigidBody> listener) {
    if (bodies.isEmpty()) {
      return;
    }
    long[] wanted = bodies.stream().mapToLong(body -> body.bullet.nativeId()).sorted().toArray();
    for (long manifold : space.listManifoldIds()) {
      if (PersistentManifolds.countPoints(manifold) > 0) {
        long one = PersistentManifolds.getBodyAId(manifold);
        long other = PersistentManifolds.getBodyBId(manifold);
        if (Arrays.binarySearch(wanted, one) >= 0 || Arrays.binarySearch(wanted, other) >= 0) {
          listener.accept(
              requireNonNull(byNativeId.get(one)), requireNonNull(byNativeId.get(other)));
        }
      }
    }
  }

  /** The bodies that a moved one is up against, and does not pass through. */
  public List<RigidBody> touchedBy(RigidBody body) {
    return overlaps(body.bullet).stream().filter(body::collidesWith).toList();
  }

  /** The bodies within some metres of one that is a capsule, whatever their layers. */
  public List<RigidBody> near(RigidBody body, double reach) {
    CapsuleCollisionShape capsule = (CapsuleCollisionShape) body.bullet.getCollisionShape();
    PhysicsGhostObject feeler =
        feelers.computeIfAbsent(
            List.of(capsule, reach),
            key ->
                new PhysicsGhostObject(
                    new CapsuleCollisionShape(
                        capsule.getRadius() + (float) reach, capsule.getHeight())));
    feeler.setPhysicsLocation(body.bullet.getPhysicsLocation(null));
    return overlaps(feeler).stream().filter(other -> other != body).toList();
  }

  /** The bodies that reach into a box, whatever their layers. */
  public List<RigidBody> inside(Bounds box, Pose pose) {
    PhysicsGhostObject feeler =
        feelers.computeIfAbsent(
            box.size(),
            key ->
                new PhysicsGhostObject(
                    new BoxCollisionShape(
                        Jme.vector(box.size().times(0.5).plus(Vec3.ONE.times(RigidBody.MARGIN))))));
    feeler.setPhysicsRotation(Jme.rotation(pose.rotation()));
    feeler.setPhysicsLocation(Jme.vector(pose.toWorld(box.centre())));
    return overlaps(feeler);
  }

  private List<RigidBody> overlaps(PhysicsCollisionObject feeler) {
    List<RigidBody> found = new ArrayList<>();
    space.contactTest(
        feeler,
        contact -> {
          if (contact.getDistance1() <= RigidBody.MARGIN) {
            found.add(
                owner(
                    contact.getObjectA() == feeler ? contact.getObjectB() : contact.getObjectA()));
          }
        });
    return found;
  }

  private static RigidBody owner(PhysicsCollisionObject object) {
    return (RigidBody) object.getUserObject();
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
      return owner(a).collidesWith(owner(b));
    }

    /** Bullet multiplies the two bounces, so a rubber ball would lie dead on plain ground. */
    @Override
    public void onContactProcessed(PhysicsCollisionObject a, PhysicsCollisionObject b, long point) {
      ManifoldPoints.setCombinedRestitution(
          point, (float) Math.max(owner(a).bounce(), owner(b).bounce()));
    }
  }
}
