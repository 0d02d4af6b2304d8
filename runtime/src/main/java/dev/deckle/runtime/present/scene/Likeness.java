package dev.deckle.runtime.present.scene;

import com.jme3.material.RenderState;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.function.Function;

/** A character with its parts, drawn while it is out of the level. */
final class Likeness {
  final Entity character;
  private final Node node = new Node("likeness");
  private final DrawnSpace root;
  private final Vec3 centre;

  /** It is turned and scaled about {@code centre}, which is in the character's own space. */
  Likeness(
      DrawnSpace root,
      World world,
      Entity character,
      Vec3 centre,
      Function<Entity, Figure> figures) {
    this.character = character;
    this.root = root;
    this.centre = centre;
    for (Entity part : world.carrying().withDescendants(character.id())) {
      if (part.shape().isPresent() && !part.isDormant()) {
        Node drawn = figures.apply(part).node;
        Pose pose = character.pose().toLocal(part.pose());
        drawn.setLocalTranslation(Jme.vector(pose.position()));
        drawn.setLocalRotation(Jme.rotation(pose.rotation()));
        node.attachChild(drawn);
      }
    }
    root.attachChild(node);
  }

  void put(Pose pose, double scale) {
    root.put(node, new Pose(pose.toWorld(centre.times(1 - scale)), pose.rotation()));
    node.setLocalScale((float) scale);
  }

  void seeThrough(double opacity) {
    node.setQueueBucket(RenderQueue.Bucket.Transparent);
    for (Geometry part : node.descendantMatches(Geometry.class)) {
      part.getMaterial().setFloat("Opacity", (float) opacity);
      part.getMaterial()
          .getAdditionalRenderState()
          .setBlendMode(RenderState.BlendMode.PremultAlpha);
      part.getMaterial().getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Back);
    }
  }

  void remove() {
    node.removeFromParent();
  }
}
