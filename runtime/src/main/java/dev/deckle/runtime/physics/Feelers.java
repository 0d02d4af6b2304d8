package dev.deckle.runtime.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.objects.PhysicsGhostObject;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Asks a space what is touching what, between steps. */
public final class Feelers {
  private final PhysicsSpace space;
  private final Map<Long, RigidBody> byNativeId;
  private final Map<Object, PhysicsGhostObject> ghosts = new HashMap<>();

  private final Origin origin;

  Feelers(PhysicsSpace space, Map<Long, RigidBody> byNativeId, Origin origin) {
    this.origin = origin;
    this.space = space;
    this.byNativeId = byNativeId;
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
      long one = PersistentManifolds.getBodyAId(manifold);
      long other = PersistentManifolds.getBodyBId(manifold);
      if ((Arrays.binarySearch(wanted, one) >= 0 || Arrays.binarySearch(wanted, other) >= 0)
          && PersistentManifolds.countPoints(manifold) > 0) {
        listener.accept(requireNonNull(byNativeId.get(one)), requireNonNull(byNativeId.get(other)));
      }
    }
  }

  /**
   * The bodies that were touching one in the last step, or nearly, whether or not they are asleep.
   */
  List<RigidBody> neighbours(RigidBody body) {
    long id = body.bullet.nativeId();
    List<RigidBody> found = new ArrayList<>();
    for (long manifold : space.listManifoldIds()) {
      long one = PersistentManifolds.getBodyAId(manifold);
      long other = PersistentManifolds.getBodyBId(manifold);
      if (one == id || other == id) {
        found.add(requireNonNull(byNativeId.get(one == id ? other : one)));
      }
    }
    return found;
  }

  /** Whether a dynamic body touched nothing in the last step. */
  public boolean isInMidAir(RigidBody body) {
    List<RigidBody> touched = new ArrayList<>();
    contacts(List.of(body), (one, other) -> touched.add(other));
    return touched.isEmpty();
  }

  /** A dynamic body, and all the others that it touches, directly or through each other. */
  public Set<RigidBody> heapOf(RigidBody body) {
    Set<RigidBody> heap = new HashSet<>(List.of(body));
    for (int known = 0; known < heap.size(); ) {
      known = heap.size();
      contacts(
          List.copyOf(heap),
          (one, other) -> Stream.of(one, other).filter(RigidBody::isDynamic).forEach(heap::add));
    }
    return heap;
  }

  /** The bodies that a moved one is up against, and does not pass through. */
  public List<RigidBody> touchedBy(RigidBody body) {
    return overlaps(body.bullet).stream().filter(body::collidesWith).toList();
  }

  /** The bodies within some metres of one that is a capsule, whatever their layers. */
  public List<RigidBody> near(RigidBody body, double reach) {
    CapsuleCollisionShape capsule = (CapsuleCollisionShape) body.bullet.getCollisionShape();
    PhysicsGhostObject ghost =
        ghosts.computeIfAbsent(
            List.of(capsule, reach),
            key ->
                new PhysicsGhostObject(
                    new CapsuleCollisionShape(
                        capsule.getRadius() + (float) reach, capsule.getHeight())));
    ghost.setPhysicsLocation(body.bullet.getPhysicsLocation(null));
    return overlaps(ghost).stream().filter(other -> other != body).toList();
  }

  /** The bodies that reach into a box, whatever their layers. */
  public List<RigidBody> inside(Bounds box, Pose pose) {
    PhysicsGhostObject ghost =
        ghosts.computeIfAbsent(
            box.size(),
            key ->
                new PhysicsGhostObject(
                    new BoxCollisionShape(
                        Jme.vector(box.size().times(0.5).plus(Vec3.ONE.times(RigidBody.MARGIN))))));
    ghost.setPhysicsRotation(Jme.rotation(pose.rotation()));
    ghost.setPhysicsLocation(origin.toBullet(pose.toWorld(box.centre())));
    return overlaps(ghost);
  }

  /** The bodies that reach into a ball, whatever their layers. */
  public List<RigidBody> within(Vec3 centre, double radius) {
    PhysicsGhostObject ghost =
        ghosts.computeIfAbsent(
            radius, key -> new PhysicsGhostObject(new SphereCollisionShape((float) radius)));
    ghost.setPhysicsLocation(origin.toBullet(centre));
    return overlaps(ghost);
  }

  /** The shortest way out of the moved body that has pressed deepest into one; zero if none has. */
  public Vec3 wayOut(RigidBody body) {
    List<Vec3> ways = new ArrayList<>();
    space.contactTest(
        body.bullet,
        contact -> {
          boolean first = contact.getObjectA().equals(body.bullet);
          RigidBody other = RigidBody.of(first ? contact.getObjectB() : contact.getObjectA());
          if (contact.getDistance1() < 0
              && other.bullet.isKinematic()
              && body.collidesWith(other)) {
            ways.add(
                Jme.vec3(contact.getNormalWorldOnB())
                    .times(contact.getDistance1() * (first ? -1 : 1)));
          }
        });
    return ways.stream().max(Comparator.comparingDouble(Vec3::length)).orElse(Vec3.ZERO);
  }

  private List<RigidBody> overlaps(PhysicsCollisionObject feeler) {
    List<RigidBody> found = new ArrayList<>();
    space.contactTest(
        feeler,
        contact -> {
          RigidBody other =
              RigidBody.of(
                  contact.getObjectA().equals(feeler)
                      ? contact.getObjectB()
                      : contact.getObjectA());
          if (contact.getDistance1() <= RigidBody.MARGIN && other.hasOwner()) {
            found.add(other);
          }
        });
    return found;
  }
}
