package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.shared.scene.Sky;
import java.util.Map;
import java.util.OptionalDouble;

/** Hands a sky's colours, its sun and its fog to every material under a node. */
final class Daylight {
  /**
   * In metres. The sky's bounds hold any camera, or looking away from all else would cull it with
   * the level.
   */
  private static final float EVERYWHERE = 1e6f;

  private final Vector3f top = new Vector3f();
  private final Vector3f horizon = new Vector3f();
  private final Vector3f sun = new Vector3f();
  private final Vector3f towardsSun = new Vector3f();
  private final Vector3f[] ambient = {new Vector3f(), new Vector3f()};
  private final Haze haze;

  Daylight(DrawnSpace root) {
    haze = new Haze(root);
    Map.of("SkyTop", top, "SkyHorizon", horizon, "SunColour", sun, "TowardsSun", towardsSun)
        .forEach(
            (name, value) ->
                root.addMatParamOverride(
                    new MatParamOverride(com.jme3.shader.VarType.Vector3, name, value)));
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector3Array, "Ambient", ambient));
  }

  static Geometry dome(com.jme3.material.Material material) {
    Geometry dome = new Geometry("sky", new Box(10, 10, 10));
    dome.setMaterial(material);
    dome.setModelBound(new BoundingBox(Vector3f.ZERO, EVERYWHERE, EVERYWHERE, EVERYWHERE));
    dome.setQueueBucket(RenderQueue.Bucket.Sky);
    dome.setCullHint(Spatial.CullHint.Never);
    return dome;
  }

  /** {@code playPlane} is the Z at which a side-on level is played. */
  void show(Sky sky, double seconds, OptionalDouble playPlane) {
    top.set(Jme.vector(sky.top().linear()));
    horizon.set(Jme.vector(sky.horizon().linear()));
    sun.set(Jme.vector(sky.sun().linear().times(Math.max(0, sky.sunlight()))));
    towardsSun.set(Jme.vector(sky.towardsSun()));
    ambient[0].set(Jme.vector(sky.lightFromBelow()));
    ambient[1].set(Jme.vector(sky.lightFromAbove()));
    haze.show(sky, seconds, playPlane);
  }
}
