package dev.deckle.shared.flatten;

import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A level's or a prefab's objects as a tree. An object whose parent is missing, or is in a ring,
 * counts as a root.
 */
public final class Family {
  private final Arrangement level;
  private final Map<Id, SceneObject> stored = new HashMap<>();
  private final Map<Id, SceneObject> placed = new HashMap<>();
  private final Map<Id, List<SceneObject>> children = new HashMap<>();
  private final Set<Id> inRing = new HashSet<>();

  public Family(Arrangement level) {
    this.level = level;
    if (level.objects().stream().anyMatch(object -> object.parent() != null)) {
      level.objects().forEach(object -> stored.put(object.id(), object));
      findRings();
      level
          .objects()
          .forEach(
              object ->
                  parentOf(object)
                      .ifPresent(
                          parent ->
                              children
                                  .computeIfAbsent(parent.id(), none -> new ArrayList<>())
                                  .add(object)));
    }
  }

  /**
   * The level with every placement in the world's space. Objects with no parent are the same
   * instances.
   */
  public Arrangement flattened() {
    return stored.isEmpty()
        ? level
        : level.withObjects(level.objects().stream().map(this::inWorld).toList());
  }

  public boolean isInRing(SceneObject object) {
    return inRing.contains(object.id());
  }

  public List<SceneObject> childrenOf(SceneObject object) {
    return children.getOrDefault(object.id(), List.of());
  }

  public Optional<SceneObject> parentOf(SceneObject object) {
    Ref<Thing> parent = object.parent();
    return parent == null || isInRing(object)
        ? Optional.empty()
        : Optional.ofNullable(stored.get(parent.id()));
  }

  /** Its parent, that one's parent, and so on. */
  public Stream<SceneObject> ancestorsOf(SceneObject object) {
    return Stream.iterate(
            parentOf(object), Optional::isPresent, each -> each.flatMap(this::parentOf))
        .map(Optional::orElseThrow);
  }

  /** Some objects and all that is under them, as stored, in the level's order. */
  public List<SceneObject> withDescendants(List<SceneObject> objects) {
    Set<Id> ids = ids(objects);
    return level.objects().stream()
        .filter(
            object ->
                ids.contains(object.id())
                    || ancestorsOf(object).map(SceneObject::id).anyMatch(ids::contains))
        .toList();
  }

  /** A level less some objects. Each takes its rules, and all that is under it, along. */
  public static Arrangement without(Arrangement level, List<SceneObject> objects) {
    Set<Id> gone = ids(new Family(level).withDescendants(objects));
    return level
        .withObjects(
            level.objects().stream().filter(object -> !gone.contains(object.id())).toList())
        .withRules(level.rules().stream().filter(rule -> !rule.belongsTo(gone::contains)).toList());
  }

  /** Those that are not under another of them, and so are not moved by it. */
  public List<SceneObject> topmost(List<SceneObject> objects) {
    Set<Id> ids = ids(objects);
    return objects.stream()
        .filter(object -> ancestorsOf(object).map(SceneObject::id).noneMatch(ids::contains))
        .toList();
  }

  /** A stored object in the world's space. It is hidden or locked if anything above it is. */
  public SceneObject inWorld(SceneObject object) {
    Deque<SceneObject> unplaced = new ArrayDeque<>();
    Stream.concat(Stream.of(object), ancestorsOf(object))
        .takeWhile(each -> parentOf(each).isPresent() && !placed.containsKey(each.id()))
        .forEach(unplaced::push);
    for (SceneObject child : unplaced) {
      SceneObject above =
          parentOf(child).map(parent -> placed.getOrDefault(parent.id(), parent)).orElseThrow();
      placed.put(
          child.id(),
          new SceneObject(
              child.id(),
              child.name(),
              child.parent(),
              child.placement().within(above.placement()),
              child.components(),
              child.hiddenInStudio() || above.hiddenInStudio(),
              child.locked() || above.locked()));
    }
    return placed.getOrDefault(object.id(), object);
  }

  private void findRings() {
    Set<Id> done = new HashSet<>();
    for (SceneObject start : level.objects()) {
      List<Id> path = new ArrayList<>();
      SceneObject at = start;
      for (; at != null && done.add(at.id()); at = parentOf(at).orElse(null)) {
        path.add(at.id());
      }
      if (at != null && path.contains(at.id())) {
        inRing.addAll(path.subList(path.indexOf(at.id()), path.size()));
      }
    }
  }

  private static Set<Id> ids(List<SceneObject> objects) {
    return objects.stream().map(SceneObject::id).collect(Collectors.toSet());
  }
}
