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

  private record Living(Id cause, List<Entity> entities) {}

  private final World world;
  private final List<Living> living = new ArrayList<>();
  private final Set<Id> stopped = new HashSet<>();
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
    Expansion instance = instance(prefab, new Id("~" + ++count), pose);
    List<Entity> entities = world.add(prefab.withObjects(instance.objects()));
    entities.forEach(entity -> entity.origin = instance.inwards(entity.id()));
    living.add(new Living(cause, entities));
    objects += entities.size();
    last = entities.get(0);
    world.emit(new SimEvent.Spawned(instance, entities));
    return last();
  }

  static Expansion instance(Prefab prefab, Id id, Pose pose) {
    return Expansion.of(
        new SceneObject(
            id,
            prefab.name(),
            new Placement(pose.position(), pose.rotation().degrees(), Vec3.ONE),
            List.of(new Instance(Ref.to(prefab)))),
        prefab);
  }

  private boolean hasRoomFor(Prefab prefab, Id cause) {
    if (objects + prefab.objects().size() > MOST) {
      living.removeIf(each -> !world.exists(each.entities.get(0).id()));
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
