package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingSphere;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One picture of the world, with its own camera and target. A window has one, and a headset has
 * two.
 *
 * @param eye null at a screen, where the game chooses the field of view
 */
public record View(ViewPort port, @Nullable Lens eye) {
  private static final float NEAR = 0.05f;

  /** Beyond the rim of an endless sea. How finely depth is told hardly depends on it. */
  private static final float FAR = 20_000;

  public View(ViewPort port) {
    this(port, null);
  }

  /** The head is measured from the drawing origin. */
  void lookFrom(Pose head, Viewpoint lens) {
    Camera camera = port.getCamera();
    if (eye == null) {
      camera.setFrustumPerspective(
          (float) lens.fieldOfView(),
          (float) camera.getWidth() / Math.max(1, camera.getHeight()),
          NEAR,
          FAR);
      aim(camera, head);
    } else {
      camera.setParallelProjection(false);
      camera.setFrustum(
          NEAR,
          FAR,
          NEAR * (float) eye.left(),
          NEAR * (float) eye.right(),
          NEAR * (float) eye.top(),
          NEAR * (float) eye.bottom());
      aim(camera, head.toWorld(eye.fromHead()));
    }
  }

  /** Whether any of a ball may be in a camera's picture. */
  static boolean sees(Camera camera, Vector3f middle, float radius) {
    camera.setPlaneState(0);
    return camera.contains(new BoundingSphere(radius, middle)) != Camera.FrustumIntersect.Outside;
  }

  /** A jME camera looks along +Z, where everything else looks along -Z. */
  static void aim(Camera camera, Pose pose) {
    camera.setFrame(
        Jme.vector(pose.position()),
        Jme.rotation(pose.rotation().times(Quat.around(Vec3.UP, 180))));
  }
}
