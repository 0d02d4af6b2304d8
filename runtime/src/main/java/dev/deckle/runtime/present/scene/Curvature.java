package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Bend;
import org.jspecify.annotations.Nullable;

/**
 * Hands a level's bend to every material in a space, and says where that puts things. What it takes
 * and gives is in that space.
 */
final class Curvature {
  private final DrawnSpace space;
  private final Vector2f packed = new Vector2f();
  private final Vector3f from = new Vector3f();
  private Bend bend = new Bend();

  Curvature(DrawnSpace space) {
    this.space = space;
    space.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector2, "Bend", packed));
    space.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector3, "BendFrom", from));
  }

  /** The head is in the world, and between the eyes. */
  void show(Bend next, Vec3 head) {
    bend = next;
    packed.set((float) bend.rate(), (float) bend.start());
    from.set(space.drawn(head));
  }

  Bend bend() {
    return bend;
  }

  /** Shadows are cast and looked up in the flat world, so they stay on their objects. */
  void flattenFor(Runnable drawing) {
    packed.x = 0;
    drawing.run();
    packed.x = (float) bend.rate();
  }

  Vector3f lowered(Vector3f point) {
    return Jme.vector(bend.lowered(Jme.vec3(point), Jme.vec3(from)));
  }

  /** Holds all that the bend makes of what is in a box. */
  BoundingBox lowered(BoundingBox box) {
    Vector3f middle = box.getCenter();
    double x = Math.abs(middle.x - from.x);
    double z = Math.abs(middle.z - from.z);
    double least = dropAt(Math.max(x - box.getXExtent(), 0), Math.max(z - box.getZExtent(), 0));
    double most = dropAt(x + box.getXExtent(), z + box.getZExtent());
    return new BoundingBox(
        middle.subtract(0, (float) (least + most) / 2, 0),
        box.getXExtent(),
        box.getYExtent() + (float) (most - least) / 2,
        box.getZExtent());
  }

  private BoundingSphere lowered(BoundingSphere ball) {
    Vector3f middle = ball.getCenter();
    double away = across(middle.x - from.x, middle.z - from.z);
    double drop = bend.dropAt(away);
    return new BoundingSphere(
        ball.getRadius() + (float) (bend.dropAt(away + ball.getRadius()) - drop),
        middle.subtract(0, (float) drop, 0));
  }

  private double dropAt(double x, double z) {
    return bend.dropAt(across(x, z));
  }

  /** Math.hypot is too slow to be asked of every copy in a batch. */
  private static double across(double x, double z) {
    return Math.sqrt(x * x + z * z);
  }

  /**
   * A camera that is good only for culling: it contains those flat bounds that a view's sees once
   * they are bent.
   */
  Camera cullingFor(Camera view) {
    return new Camera(1, 1) {
      @Override
      public FrustumIntersect contains(@Nullable BoundingVolume flat) {
        view.setPlaneState(0);
        return view.contains(
            flat instanceof BoundingBox box
                ? lowered(box)
                : flat instanceof BoundingSphere ball ? lowered(ball) : flat);
      }
    };
  }
}
