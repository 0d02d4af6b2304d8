package dev.deckle.runtime.physics;

import com.jme3.math.Vector3f;
import dev.deckle.shared.math.Vec3;

/**
 * The point of the world that Bullet takes for zero. Its numbers are floats, which are 6 cm apart
 * at 1,000 km, so this point follows the player. Everything outside this package has doubles, and
 * never knows.
 */
final class Origin {
  Vec3 point = Vec3.ZERO;

  Vector3f toBullet(Vec3 world) {
    return Jme.vector(world.minus(point));
  }

  Vec3 toWorld(Vector3f bullet) {
    return Jme.vec3(bullet).plus(point);
  }
}
