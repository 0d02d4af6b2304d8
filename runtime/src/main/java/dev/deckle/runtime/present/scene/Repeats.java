package dev.deckle.runtime.present.scene;

import com.jme3.scene.Node;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Ambience;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Shape;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.geometry.mesh.Subdivision;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.SceneObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Draws the entities that stand still and look alike in batches, at whatever sizes. One that moves,
 * changes, or is painted or cut leaves its batch.
 */
final class Repeats {
  /** Fewer are not worth a batch. */
  private static final int FEWEST = 4;

  /** In metres. A copy that is larger needs faces of its own size, to follow a bend. */
  private static final double LARGE = 4 * Subdivision.LONGEST;

  /**
   * What copies have in common.
   *
   * @param size their scale where a texture is laid or faces are divided by it, and otherwise only
   *     whether that mirrors them
   */
  private record Kind(Look look, Vec3 size) {}

  /** An entity as it was when it joined. */
  private record Copy(SceneObject source, Shape shape, Pose pose, Group group) {}

  /** The copies of one kind, which are drawn as the first of them, stretched. */
  private final class Group {
    final Set<Entity> members = new LinkedHashSet<>();
    final Outfit outfit = new Outfit(wardrobe);
    final Vec3 scale;
    final Batch batch;
    boolean changed;
    Vec3 origin = root.origin();

    Group(Entity first) {
      scale = first.shapedAt();
      batch =
          new Batch(
              first.shape().orElseThrow().mesh(),
              outfit.finishes(first, UnaryOperator.identity()),
              materials,
              buffers::of);
    }

    void show(Ambience ambience) {
      if (changed || !origin.equals(root.origin())) {
        changed = false;
        origin = root.origin();
        batch.clear();
        for (Entity member : members) {
          Vec3 own = member.shapedAt();
          batch.add(
              Affine.of(
                  root.drawn(member.pose()),
                  new Vec3(own.x() / scale.x(), own.y() / scale.y(), own.z() / scale.z())));
        }
        batch.showIn(root);
      }
      if (!members.isEmpty() && outfit.isOutdated(ambience)) {
        batch.wear(outfit.finishes(members.iterator().next(), ambience::of), materials);
      }
    }
  }

  private final DrawnSpace root;
  private final Materials materials;
  private final LaidSections buffers;
  private final Wardrobe wardrobe;
  private final Map<Entity, Copy> copies = new HashMap<>();
  private final Map<Kind, Group> groups = new LinkedHashMap<>();
  private final Map<Look, Boolean> laidBySize = new HashMap<>();

  Repeats(DrawnSpace root, Materials materials, LaidSections buffers, Wardrobe wardrobe) {
    this.root = root;
    this.materials = materials;
    this.buffers = buffers;
    this.wardrobe = wardrobe;
  }

  /**
   * Lets go of the copies that have gone or changed, and takes in those of the entities that it
   * can.
   *
   * @param drawn whether an entity has a figure of its own, which it then keeps
   * @return the entities that need a figure of their own
   */
  List<Entity> show(World world, Set<Entity> present, Predicate<Entity> drawn) {
    copies
        .entrySet()
        .removeIf(
            entry -> !present.contains(entry.getKey()) && leave(entry.getKey(), entry.getValue()));
    List<Entity> singles = new ArrayList<>();
    Map<Kind, List<Entity>> newcomers = new LinkedHashMap<>();
    for (Entity entity : world.entities()) {
      Copy copy = copies.get(entity);
      if (copy != null) {
        if (!isAsItWas(entity, copy) || isBeingWorked(entity, world)) {
          leave(entity, copy);
          copies.remove(entity);
          singles.add(entity);
        }
      } else if (entity.shape().isPresent() && present.contains(entity)) {
        if (!drawn.test(entity) && isStill(entity, world)) {
          newcomers.computeIfAbsent(kindOf(entity), none -> new ArrayList<>()).add(entity);
        } else {
          singles.add(entity);
        }
      }
    }
    newcomers.forEach(
        (kind, alike) -> {
          if (groups.containsKey(kind) || alike.size() >= FEWEST) {
            alike.forEach(entity -> join(kind, entity));
          } else {
            singles.addAll(alike);
          }
        });
    groups.values().forEach(group -> group.show(world.ambience()));
    groups.values().removeIf(group -> group.members.isEmpty());
    return singles;
  }

  List<Node> nodes() {
    return groups.values().stream().map(group -> group.batch.node).toList();
  }

  private void join(Kind kind, Entity entity) {
    Group group = groups.computeIfAbsent(kind, none -> new Group(entity));
    group.members.add(entity);
    group.changed = true;
    copies.put(
        entity, new Copy(entity.source(), entity.shape().orElseThrow(), entity.pose(), group));
  }

  private static boolean leave(Entity entity, Copy copy) {
    copy.group.changed = true;
    return copy.group.members.remove(entity);
  }

  private Kind kindOf(Entity entity) {
    Look look = entity.settings(Look.class);
    Vec3 scale = entity.shapedAt();
    boolean bySize =
        laidBySize.computeIfAbsent(
            look,
            none ->
                entity.shape().orElseThrow().mesh().sections().stream()
                    .anyMatch(
                        section ->
                            wardrobe.finish(look, section.surface()).laying().projects(section)));
    boolean divided =
        buffers.bends() && entity.shape().orElseThrow().mesh().bounds().size().length() > LARGE;
    return new Kind(look, bySize || divided ? scale : Vec3.ONE.times(Math.signum(volumeOf(scale))));
  }

  @SuppressWarnings(
      "ReferenceEquality") // Asked of every copy on every frame, and what is unchanged is the same
  // object.
  private static boolean isAsItWas(Entity entity, Copy copy) {
    return entity.source() == copy.source
        && entity.shape().orElse(null) == copy.shape
        && (entity.pose() == copy.pose || entity.pose().equals(copy.pose))
        && entity.swell().equals(Vec3.ONE);
  }

  private static boolean isBeingWorked(Entity entity, World world) {
    return !world.paintwork().on(entity).isEmpty()
        || !world.paintwork().wetOn(entity).isEmpty()
        || world.cutAim().filter(aim -> aim.target() == entity).isPresent();
  }

  /** What a hand can work is left out, since it is outlined by itself. */
  private static boolean isStill(Entity entity, World world) {
    return entity.incisions().isEmpty()
        && !entity.isLoose()
        && entity.swell().equals(Vec3.ONE)
        && volumeOf(entity.shapedAt()) != 0
        && !isBeingWorked(entity, world)
        && !entity.source().has(Animator.class)
        && !entity.source().has(Collectible.class)
        && world
            .carrying()
            .lineage(entity)
            .noneMatch(
                each ->
                    each == world.player()
                        || each.source().has(Interactive.class)
                        || each.source().has(Tool.class));
  }

  private static double volumeOf(Vec3 scale) {
    return scale.x() * scale.y() * scale.z();
  }
}
