package dev.deckle.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.bullet.NativePhysicsObject;
import com.jme3.bullet.objects.PhysicsBody;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Looks into Minie itself, for what the game's own books could not show. */
public final class Audit {
  private Audit() {}

  /** The owners of the bodies that constraints hold. Each body must still be in the space. */
  public static List<Object> tiedOwners(PhysicsWorld physics) {
    List<PhysicsBody> ends =
        physics.space.getJointList().stream()
            .flatMap(joint -> Stream.of(joint.getBodyA(), joint.getBodyB()))
            .filter(Objects::nonNull)
            .toList();
    assertThat(ends).allMatch(physics.space::contains);
    return ends.stream().map(body -> RigidBody.of(body).owner()).toList();
  }

  /** How many native objects are alive, once the unreachable ones have been freed. */
  public static int nativeObjects() throws InterruptedException {
    int count = Integer.MAX_VALUE;
    for (int before = -1; before != count; ) {
      before = count;
      System.gc();
      Thread.sleep(100);
      count = NativePhysicsObject.countTrackers();
    }
    return count;
  }
}
