package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Hands the lights that are nearest to the viewer to every surface. */
final class Lamps {
  /** The length of the arrays in Surface.frag. */
  private static final int MOST = 8;

  private final Vector4f[] places =
      Stream.generate(Vector4f::new).limit(MOST).toArray(Vector4f[]::new);
  private final Vector3f[] colours =
      Stream.generate(Vector3f::new).limit(MOST).toArray(Vector3f[]::new);
  private final MatParamOverride count =
      new MatParamOverride(com.jme3.shader.VarType.Int, "LampCount", 0);

  Lamps(Node root) {
    root.addMatParamOverride(count);
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector4Array, "LampPlaces", places));
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector3Array, "LampColours", colours));
  }

  void show(World world, double share, Vec3 viewer) {
    List<Entity> nearest =
        world.with(Light.class).stream()
            .sorted(Comparator.comparingDouble(lamp -> lamp.pose().position().distance(viewer)))
            .limit(MOST)
            .toList();
    count.setValue(nearest.size());
    for (int i = 0; i < nearest.size(); i++) {
      Light light = nearest.get(i).source().component(Light.class).orElseThrow();
      Vector3f at = Jme.vector(nearest.get(i).poseAt(share).position());
      places[i].set(at.x, at.y, at.z, (float) light.reach());
      colours[i].set(Jme.vector(light.colour().linear().times(light.strength())));
    }
  }
}
