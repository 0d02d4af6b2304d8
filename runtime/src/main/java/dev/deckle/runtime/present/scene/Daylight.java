package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Sky;
import java.util.HashMap;
import java.util.Map;

/** Hands a sky's colours and its sun to every material under a node. */
final class Daylight {
  private final Node root;
  private final Map<String, MatParamOverride> shared = new HashMap<>();

  Daylight(Node root) {
    this.root = root;
  }

  static Geometry dome(com.jme3.material.Material material) {
    Geometry dome = new Geometry("sky", new Box(10, 10, 10));
    dome.setMaterial(material);
    dome.setQueueBucket(RenderQueue.Bucket.Sky);
    dome.setCullHint(Spatial.CullHint.Never);
    return dome;
  }

  void show(Sky sky) {
    share("SkyTop", sky.top().linear());
    share("SkyHorizon", sky.horizon().linear());
    share("SunColour", sky.sun().linear());
    share("TowardsSun", sky.towardsSun());
  }

  private void share(String name, Vec3 value) {
    shared
        .computeIfAbsent(
            name,
            none -> {
              MatParamOverride override =
                  new MatParamOverride(com.jme3.shader.VarType.Vector3, name, new Vector3f());
              root.addMatParamOverride(override);
              return override;
            })
        .setValue(Jme.vector(value));
  }
}
