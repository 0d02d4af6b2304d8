package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.runtime.sim.Incision;
import dev.deckle.runtime.sim.Poise;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one drawn node for each entity that has a shape, but for those that {@link Repeats} draws
 * together.
 */
final class Figures {
  /** In metres. */
  private static final double HALF_SEAM = 0.004;

  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Entity, Figure> figures = new HashMap<>();

  private final LaidSections buffers = new LaidSections();

  private final MatParamOverride cutLine =
      new MatParamOverride(com.jme3.shader.VarType.Vector4, "CutPlane", new Vector4f());
  private @Nullable Node aimedAt;

  private Wardrobe wardrobe;
  private Repeats repeats;

  Figures(DrawnSpace root, Materials materials, Wardrobe wardrobe) {
    this.root = root;
    this.materials = materials;
    this.wardrobe = wardrobe;
    buffers.dress(wardrobe);
    repeats = new Repeats(root, materials, buffers, wardrobe);
  }

  /** Every node is built again when it is next shown. */
  void dress(Wardrobe newer) {
    wardrobe = newer;
    figures.values().forEach(figure -> figure.node.removeFromParent());
    figures.clear();
    repeats.nodes().forEach(Node::removeFromParent);
    repeats = new Repeats(root, materials, buffers, newer);
    buffers.dress(newer);
  }

  /** Shows the world at a share of the way through a tick. Carried things are drawn at the hand. */
  void show(World world, double share, List<Pose> hands, boolean withPlayer) {
    buffers.prepare(world.cuts().pending(), wardrobe);
    Set<Entity> present = new HashSet<>(world.entities());
    Entity player = world.player();
    Poise poise = world.presence().poiseAt(share);
    Expanse expanse = world.expanse();
    expanse
        .land()
        .map(land -> LandEnds.of(expanse, land.terrain().chunking()))
        .ifPresent(ends -> present.removeIf(ends::strands));
    if (!withPlayer) {
      present.remove(player);
    }
    figures
        .entrySet()
        .removeIf(
            entry ->
                (!present.contains(entry.getKey()) || entry.getValue().isStale())
                    && entry.getValue().node.removeFromParent());
    for (Entity entity : repeats.show(world, present, figures::containsKey)) {
      Figure figure = figures.computeIfAbsent(entity, this::build);
      figure.repaint(world.ambience());
      figure.paint.show(entity, world.paintwork());
      entity.playhead().ifPresent(playhead -> figure.animate(playhead, share));
      Node node = figure.node;
      Pose pose =
          entity.isInHand()
              ? hands.get(world.tools().inHand(0).orElse(null) == entity ? 0 : 1)
              : entity == player
                  ? poise.frame(player.poseAt(share).position())
                  : spun(
                      entity,
                      parted(entity, entity.poseAt(share)),
                      (world.tick() + share) * Simulation.TICK);
      entity
          .flash()
          .ifPresent(
              flash ->
                  figure.flash(
                      flash.plane(), root.drawn(pose), world.tick() + share - 1 - flash.tick()));
      root.put(node, pose);
      node.setLocalScale(
          Jme.vector(entity.swell())
              .multLocal(
                  1,
                  isSquashed(entity, world)
                      ? (float) poise.stature(player.settings(Player.class))
                      : 1,
                  1));
      node.setShadowMode(
          entity.isInHand()
              ? RenderQueue.ShadowMode.Receive
              : RenderQueue.ShadowMode.CastAndReceive);
    }
    showCutLine(world.cutAim());
  }

  /**
   * An entity with its parts. What can be picked up hides none of it, or all that is in a drawer
   * would seem to be outlined.
   */
  Outline.Subject outlined(World world, Entity whole, HandStyle style) {
    Outline.Subject subject =
        new Outline.Subject(new ArrayList<>(), new ArrayList<>(repeats.nodes()), style);
    figures.forEach(
        (entity, figure) -> {
          if (figure.node.getWorldBound() == null) {
            return;
          }
          if (world.carrying().lineage(entity).anyMatch(each -> each == whole)) {
            subject.parts().add(figure.node);
          } else if (whole.source().has(Holdable.class) || !entity.source().has(Holdable.class)) {
            subject.hiding().add(figure.node);
          }
        });
    return subject;
  }

  /** Whether it is a part of the player's figure with no animation to crouch by. */
  private static boolean isSquashed(Entity entity, World world) {
    return (entity == world.player() || entity.isChildOf(world.player()))
        && world.presence().view() != Player.View.FIRST_PERSON
        && entity.source().component(Gaits.class).filter(Gaits::crouches).isEmpty();
  }

  private void showCutLine(Optional<World.CutAim> aim) {
    if (aimedAt != null) {
      aimedAt.removeMatParamOverride(cutLine);
    }
    aimedAt = aim.map(cut -> figures.get(cut.target())).map(figure -> figure.node).orElse(null);
    if (aimedAt != null) {
      cutLine.setValue(root.packed(aim.orElseThrow().plane()));
      aimedAt.addMatParamOverride(cutLine);
    }
  }

  /**
   * Pieces that stay are drawn a little back from each cut, or one between two anchors would seem
   * to have failed.
   */
  private static Pose parted(Entity entity, Pose pose) {
    if (entity.incisions().isEmpty() || entity.isLoose() || entity.body().isEmpty()) {
      return pose;
    }
    Vec3 inside = entity.pose().toLocal(entity.body().get().centreOfMass());
    Vec3 back = Vec3.ZERO;
    for (Incision cut : entity.incisions()) {
      back =
          back.plus(
              cut.plane().normal().times(Math.copySign(HALF_SEAM, cut.plane().height(inside))));
    }
    return new Pose(pose.toWorld(back.atMost(3 * HALF_SEAM)), pose.rotation());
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

  /** One that is in no scene. */
  Figure copyOf(Entity entity) {
    return new Figure(entity, wardrobe, materials, buffers::of);
  }

  /** Scales what has just been shown of an entity about a point, for this frame. */
  void swell(Entity entity, Vec3 about, double scale) {
    Figure figure = figures.get(entity);
    if (figure != null) {
      figure.node.setLocalTranslation(
          root.drawn(about.towards(root.inWorld(figure.node.getLocalTranslation()), scale)));
      figure.node.scale((float) scale);
    }
  }

  private Figure build(Entity entity) {
    Figure figure = copyOf(entity);
    root.attachChild(figure.node);
    return figure;
  }
}
