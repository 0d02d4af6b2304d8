package dev.deckle.runtime.present.material;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;

/**
 * The buffers of a section that is closed and faces outwards. From outside, the backs of its
 * triangles need not be drawn.
 */
public final class SealedMesh extends com.jme3.scene.Mesh {
  /** In metres. An eye that is nearer may cut into it with the near plane. */
  public static final float MARGIN = 0.25f;

  /** A geometry that draws its mesh in many places. */
  public interface Repeated {
    /** Whether an eye may be within one of the copies, or one is mirrored. */
    boolean showsBacksTo(Vector3f eye);
  }

  static boolean hidesItsBacks(Geometry geometry, Vector3f eye) {
    if (!(geometry.getMesh() instanceof SealedMesh)) {
      return false;
    }
    if (geometry instanceof Repeated copies) {
      return !copies.showsBacksTo(eye);
    }
    Vector3f scale = geometry.getWorldScale();
    return scale.x * scale.y * scale.z > 0 && geometry.getWorldBound().distanceToEdge(eye) > MARGIN;
  }
}
