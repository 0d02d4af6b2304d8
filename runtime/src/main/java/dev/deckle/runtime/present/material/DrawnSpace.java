package dev.deckle.runtime.present.material;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.function.Consumer;

/**
 * A node whose children are measured from an origin near the viewer, because the graphics card has
 * only floats. Heights stay true. One may hang in another, and each keeps its own origin.
 */
public final class DrawnSpace extends Node {
  /**
   * In metres, as in Pattern.glsllib. The origin moves by whole steps, once the viewer is further
   * from it than one.
   */
  public static final double STEP = 256;

  private final Vector2f steps = new Vector2f();
  private final MatParamOverride forPatterns =
      new MatParamOverride(com.jme3.shader.VarType.Vector2, "Origin", steps);
  private Vec3 origin = Vec3.ZERO;

  public DrawnSpace(String name) {
    super(name);
    addMatParamOverride(forPatterns);
  }

  /** It may move the origin, so it comes before anything is put in a frame. */
  public void follow(Vec3 viewer) {
    if (Math.max(Math.abs(viewer.x() - origin.x()), Math.abs(viewer.z() - origin.z())) > STEP) {
      steps.set((float) Math.rint(viewer.x() / STEP), (float) Math.rint(viewer.z() / STEP));
      origin = new Vec3(STEP * steps.x, 0, STEP * steps.y);
      getChildren().stream()
          .filter(DrawnSpace.class::isInstance)
          .map(DrawnSpace.class::cast)
          .forEach(DrawnSpace::hang);
    }
    hang();
  }

  private void hang() {
    if (getParent() instanceof DrawnSpace outer) {
      setLocalTranslation(outer.drawn(origin));
      forPatterns.setEnabled(false);
    }
  }

  public Vec3 origin() {
    return origin;
  }

  public Vector3f drawn(Vec3 inWorld) {
    return Jme.vector(inWorld.minus(origin));
  }

  public Pose drawn(Pose inWorld) {
    return inWorld.movedBy(origin.negated());
  }

  public Vec3 inWorld(Vector3f drawn) {
    return Jme.vec3(drawn).plus(origin);
  }

  /** As the shaders take a plane: its normal, and the origin's height above it. */
  public Vector4f packed(Plane inWorld) {
    Vector3f normal = Jme.vector(inWorld.normal());
    return new Vector4f(normal.x, normal.y, normal.z, (float) inWorld.height(origin));
  }

  /** Puts a child at a pose in the world, for this frame. */
  public void put(Spatial child, Pose inWorld) {
    child.setLocalTranslation(drawn(inWorld.position()));
    child.setLocalRotation(Jme.rotation(inWorld.rotation()));
  }

  /** Goes through what a camera may see of it, in the order of its children. */
  public void forEachSeen(Camera camera, Consumer<Geometry> seen) {
    visit(this, camera, seen);
  }

  private static void visit(Spatial spatial, Camera camera, Consumer<Geometry> seen) {
    camera.setPlaneState(0);
    if (!spatial.checkCulling(camera)) {
      return;
    }
    if (spatial instanceof Node node) {
      node.getChildren().forEach(child -> visit(child, camera, seen));
    } else if (spatial instanceof Geometry geometry) {
      seen.accept(geometry);
    }
  }
}
