package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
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
  private final Map<Entity, Figure> figures = new HashMap<>();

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
    figures.values().forEach(figure -> figure.node.removeFromParent());
    figures.clear();
    // Layings that are no longer worn would pile up while a size is being dragged.
    buffers.values().forEach(laid -> laid.keySet().retainAll(Set.of(Laying.AS_MODELLED)));
  }

  /** Shows the world at a share of the way through a tick. Carried things are drawn at the hand. */
  void show(World world, double share, Pose hand) {
    Set<Entity> present = new HashSet<>(world.entities());
    figures
        .entrySet()
        .removeIf(
            entry ->
                (!present.contains(entry.getKey()) || entry.getValue().isStale())
                    && entry.getValue().node.removeFromParent());
    for (Entity entity : world.entities()) {
      if (entity != world.player() && entity.shape().isPresent()) {
        Figure figure = figures.computeIfAbsent(entity, this::build);
        entity.playhead().ifPresent(playhead -> figure.animate(playhead, share));
        Node node = figure.node;
        Pose pose =
            entity.isInHand()
                ? hand
                : spun(entity, entity.poseAt(share), (world.tick() + share) * Simulation.TICK);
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
    aimedAt = aim.map(cut -> figures.get(cut.target())).map(figure -> figure.node).orElse(null);
    if (aimedAt != null) {
      Plane plane = aim.orElseThrow().plane();
      Vector3f normal = Jme.vector(plane.normal());
      cutLine.setValue(new Vector4f(normal.x, normal.y, normal.z, (float) plane.height(Vec3.ZERO)));
      aimedAt.addMatParamOverride(cutLine);
    }
  }

  private static Pose spun(Entity entity, Pose pose, double seconds) {
    return entity
        .source()
        .component(Collectible.class)
        .filter(any -> entity.body().isEmpty())
        .map(
            collectible ->
                new Pose(
                    pose.position(),
                    Quat.around(Vec3.UP, collectible.spin() * seconds).times(pose.rotation())))
        .orElse(pose);
  }

  private Figure build(Entity entity) {
    // A shape's scale is already in its mesh, and a piece keeps the space of what it was cut from.
    Figure figure =
        new Figure(
            entity,
            wardrobe,
            materials,
            (section, laying) ->
                buffers
                    .computeIfAbsent(section, none -> new HashMap<>())
                    .computeIfAbsent(laying, none -> Buffers.of(laying.on(section, Vec3.ONE))));
    root.attachChild(figure.node);
    return figure;
  }
}
