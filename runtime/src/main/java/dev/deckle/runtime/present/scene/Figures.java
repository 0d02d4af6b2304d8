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
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.SceneObject;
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

  /** Copies of a model that are laid alike share their buffers. */
  private final Map<Section, Map<Laying, com.jme3.scene.Mesh>> buffers = new WeakHashMap<>();

  private final MatParamOverride cutLine =
      new MatParamOverride(com.jme3.shader.VarType.Vector4, "CutPlane", new Vector4f());
  private @Nullable Node aimedAt;

  private Wardrobe wardrobe;

  Figures(Node root, Materials materials, Wardrobe wardrobe) {
    this.root = root;
    this.materials = materials;
    this.wardrobe = wardrobe;
  }

  /** Every node is built again when it is next shown. */
  void dress(Wardrobe newer) {
    wardrobe = newer;
    nodes.values().forEach(Node::removeFromParent);
    nodes.clear();
    // Layings that are no longer worn would pile up while a size is being dragged.
    buffers.values().forEach(laid -> laid.keySet().retainAll(Set.of(Laying.AS_MODELLED)));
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
    Look look = lookOf(entity);
    for (Section section : entity.shape().orElseThrow().mesh().sections()) {
      Finish finish = wardrobe.finish(look, section.surface());
      // A shape's scale is already in its mesh, and a piece keeps the space of what it was cut
      // from.
      Geometry geometry =
          new Geometry(
              section.surface().name(),
              buffers
                  .computeIfAbsent(section, none -> new HashMap<>())
                  .computeIfAbsent(
                      finish.laying(), laying -> upload(laying.on(section, Vec3.ONE))));
      geometry.setMaterial(materials.surface(finish));
      node.attachChild(geometry);
    }
    root.attachChild(node);
    return node;
  }

  /** The newest material and tint, on the model that the entity was made from. */
  private Look lookOf(Entity entity) {
    Look first = entity.source().component(Look.class).orElseThrow();
    return wardrobe
        .project()
        .find(entity.source().id(), SceneObject.class)
        .flatMap(object -> object.component(Look.class))
        .map(newest -> new Look(first.model(), newest.material(), newest.tint()))
        .orElse(first);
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
