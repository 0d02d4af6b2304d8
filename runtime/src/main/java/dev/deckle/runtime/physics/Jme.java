package dev.deckle.runtime.physics;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** Converts between the shared model's numbers and jME's. */
public final class Jme {
  private Jme() {}

  public static Vector3f vector(Vec3 value) {
    return new Vector3f((float) value.x(), (float) value.y(), (float) value.z());
  }

  public static Quaternion rotation(Quat value) {
    return new Quaternion(
        (float) value.x(), (float) value.y(), (float) value.z(), (float) value.w());
  }

  public static Vec3 vec3(Vector3f value) {
    return new Vec3(value.x, value.y, value.z);
  }

  static Quat quat(Quaternion value) {
    return new Quat(value.getX(), value.getY(), value.getZ(), value.getW());
  }
}
