package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps one drawn node for each entity that has a shape. */
final class Figures {
  private final Node root;
  private final Materials materials;
  private final Map<Entity, Node> nodes = new HashMap<>();

  /** Copies of a model share their buffers. */
  private final Map<Section, com.jme3.scene.Mesh> buffers = new WeakHashMap<>();

  private final MatParamOverride cutLine =
      new MatParamOverride(com.jme3.shader.VarType.Vector4, "CutPlane", new Vector4f());
  private @Nullable Node aimedAt;

  Figures(Node root, Materials materials) {
    this.root = root;
    this.materials = materials;
  }

  /** Shows the world at a share of the way through a tick. Carried things are drawn at the hand. */
  void show(World world, double share, Pose hand) {
    Set<Entity> present = new HashSet<>(world.entities());
    nodes
        .entrySet()
        .removeIf(
            entry -> !present.contains(entry.getKey()) && entry.getValue().removeFromParent());
    for (Entity entity : world.entities()) {
      if (entity != world.player() && entity.shape().isPresent()) {
        Node node = nodes.computeIfAbsent(entity, this::build);
        Pose pose = entity.isInHand() ? hand : entity.poseAt(share);
        node.setLocalTranslation(Jme.vector(pose.position()));
        node.setLocalRotation(Jme.rotation(pose.rotation()));
        node.setShadowMode(
            entity.isInHand()
                ? RenderQueue.ShadowMode.Receive
                : RenderQueue.ShadowMode.CastAndReceive);
      }
    }
    showCutLine(world.cutAim());
  }

  private void showCutLine(Optional<World.CutAim> aim) {
    if (aimedAt != null) {
      aimedAt.removeMatParamOverride(cutLine);
    }
    aimedAt = aim.map(cut -> nodes.get(cut.target())).orElse(null);
    if (aimedAt != null) {
      Plane plane = aim.orElseThrow().plane();
      Vector3f normal = Jme.vector(plane.normal());
      cutLine.setValue(new Vector4f(normal.x, normal.y, normal.z, (float) plane.height(Vec3.ZERO)));
      aimedAt.addMatParamOverride(cutLine);
    }
  }

  private Node build(Entity entity) {
    Node node = new Node(entity.source().name());
    Colour tint = entity.source().component(Look.class).orElseThrow().tint();
    for (Section section : entity.shape().orElseThrow().mesh().sections()) {
      Geometry geometry =
          new Geometry(section.surface().name(), buffers.computeIfAbsent(section, Figures::upload));
      geometry.setMaterial(materials.surface(section.surface(), tint));
      node.attachChild(geometry);
    }
    root.attachChild(node);
    return node;
  }

  private static com.jme3.scene.Mesh upload(Section section) {
    com.jme3.scene.Mesh mesh = new com.jme3.scene.Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, section.attribute(0, 3));
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, section.attribute(Section.NORMAL, 3));
    mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, section.attribute(Section.UV, 2));
    mesh.setBuffer(VertexBuffer.Type.Color, 4, section.attribute(Section.COLOUR, 4));
    mesh.setBuffer(VertexBuffer.Type.Index, 3, section.indices());
    mesh.updateBound();
    return mesh;
  }
}
