package dev.deckle.runtime.sim;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes instances of prefabs in play, and stops whatever makes too many. */
public final class Spawns {
  /** The most spawned objects that a level may hold at once. */
  public static final int MOST = 2000;

  /** An instance, as it was spawned. */
  record Made(Id id, Id prefab, Pose pose, Id cause) {}

  record Kept(long count, List<Made> made, @Nullable Id last) {}

  private record Living(Made made, List<Entity> entities) {
    Id cause() {
      return made.cause;
    }
  }

  private final World world;
  private final List<Living> living = new ArrayList<>();
  private final Set<Id> stopped = new HashSet<>();

  /** Instances whose root has gone, and that no longer count. Pieces of them may be left. */
  private final List<Living> remains = new ArrayList<>();

  private int objects;
  private long count;
  private @Nullable Entity last;

  Spawns(World world) {
    this.world = world;
  }

  public Optional<Entity> last() {
    return Optional.ofNullable(last);
  }

  /**
   * Returns the instance's root, or nothing where its cause has been stopped.
   *
   * @param cause the rule or the object that asks for it
   */
  public Optional<Entity> spawn(Ref<Prefab> reference, Pose pose, Id cause) {
    Prefab prefab =
        world
            .project()
            .find(reference, Prefab.class)
            .filter(found -> found.root().isPresent())
            .orElse(null);
    if (prefab == null || stopped.contains(cause) || !hasRoomFor(prefab, cause)) {
      return Optional.empty();
    }
    // No stored id has a tilde, and counting keeps two runs alike.
    make(prefab, new Made(new Id("~" + ++count), prefab.id(), pose, cause));
    return last();
  }

  /**
   * Makes an instance that whoever asks for it will remove again. It is neither counted nor saved.
   * Its root comes first.
   */
  public Optional<List<Entity>> furnish(Ref<Prefab> reference, Id id, Placement placement) {
    return world
        .project()
        .find(reference, Prefab.class)
        .filter(prefab -> prefab.root().isPresent())
        .map(
            prefab -> {
              Expansion instance = instance(prefab, id, placement);
              List<Entity> entities = add(prefab, instance);
              world.emit(new SimEvent.Spawned(instance, entities));
              return entities;
            });
  }

  private List<Entity> add(Prefab prefab, Expansion instance) {
    List<Entity> entities = world.add(prefab.withObjects(instance.objects()));
    entities.forEach(entity -> entity.origin = instance.inwards(entity.id()));
    return entities;
  }

  /** All the objects of each instance that has something among some entities. */
  List<Entity> lasting(List<Entity> present) {
    return left(present).flatMap(each -> each.entities.stream()).toList();
  }

  Kept keep(List<Entity> present) {
    return new Kept(
        count,
        left(present).map(Living::made).toList(),
        last == null || !present.contains(last) ? null : last.id());
  }

  void restore(Kept kept) {
    for (Made made : kept.made) {
      world
          .project()
          .find(made.prefab, Prefab.class)
          .filter(prefab -> prefab.root().isPresent())
          .ifPresent(prefab -> make(prefab, made));
    }
    count = kept.count;
    last = kept.last == null ? null : world.find(kept.last).orElse(null);
  }

  private Stream<Living> left(List<Entity> present) {
    Set<Entity> wholes = present.stream().map(Entity::whole).collect(Collectors.toSet());
    return Stream.concat(remains.stream(), living.stream())
        .filter(each -> each.entities.stream().anyMatch(wholes::contains));
  }

  private void make(Prefab prefab, Made made) {
    Expansion instance = instance(prefab, made.id, made.pose);
    List<Entity> entities = add(prefab, instance);
    living.add(new Living(made, entities));
    objects += entities.size();
    last = entities.get(0);
    world.emit(new SimEvent.Spawned(instance, entities));
  }

  static Expansion instance(Prefab prefab, Id id, Pose pose) {
    return instance(
        prefab, id, new Placement(pose.position(), pose.rotation().degrees(), Vec3.ONE));
  }

  private static Expansion instance(Prefab prefab, Id id, Placement placement) {
    return Expansion.of(
        new SceneObject(id, prefab.name(), placement, List.of(new Instance(Ref.to(prefab)))),
        prefab);
  }

  private boolean hasRoomFor(Prefab prefab, Id cause) {
    if (objects + prefab.objects().size() > MOST) {
      List<Living> rootless =
          left(Stream.concat(world.entities().stream(), world.hidden().stream()).toList())
              .filter(each -> !world.exists(each.made.id))
              .toList();
      remains.clear();
      remains.addAll(rootless);
      living.removeIf(each -> !world.exists(each.made.id));
      objects = living.stream().mapToInt(each -> each.entities.size()).sum();
    }
    if (objects + prefab.objects().size() <= MOST) {
      return true;
    }
    Map<Id, Integer> shares =
        living.stream()
            .collect(
                Collectors.groupingBy(
                    Living::cause,
                    LinkedHashMap::new,
                    Collectors.summingInt(each -> each.entities.size())));
    List<Id> culprits =
        Stream.concat(
                shares.keySet().stream()
                    .filter(id -> shares.getOrDefault(id, 0) >= MOST / 10 && !stopped.contains(id)),
                Stream.of(cause))
            .distinct()
            .toList();
    stopped.addAll(culprits);
    world.emit(
        new SimEvent.Stopped(
            "Spawning was stopped at "
                + MOST
                + " objects. It came from "
                + Mention.of(world.project(), culprits)
                + ". Spawn fewer, or remove the old ones.",
            culprits));
    return false;
  }
}
