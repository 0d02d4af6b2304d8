package dev.deckle.shared.flatten;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project as it is stored, beside the same project with every prefab instance expanded. Editors,
 * checks and the game read the expanded one. An edit of that is folded back, and what differs from
 * a prefab becomes overrides.
 */
public final class Resolution {
  private final Project stored;
  private final Project project;
  private final Map<Id, Expansion> expansions;
  private final Map<Id, String> faults;
  private final Map<Id, Arrangement> arrangements;

  /** Worked out on first use. A race only does the work twice. */
  private volatile @Nullable Map<Id, List<SceneObject>> added;

  private Resolution(
      Project stored, Map<Id, Expansion> earlier, Map<Id, Arrangement> earlierArrangements) {
    this.stored = stored;
    Expander expander = new Expander(stored, earlier, earlierArrangements);
    Map<String, Part> parts = new TreeMap<>(stored.parts());
    parts.replaceAll(
        (file, part) ->
            part instanceof Arrangement arrangement ? expander.expand(arrangement) : part);
    expansions = expander.expansions;
    faults = expander.faults;
    arrangements = expander.done;
    project = expansions.isEmpty() ? stored : stored.withParts(parts);
  }

  public static Resolution of(Project stored) {
    return new Resolution(stored, Map.of(), Map.of());
  }

  /** Of a later value, sharing the objects of every instance that has not changed. */
  public Resolution next(Project changed) {
    return new Resolution(changed, expansions, arrangements);
  }

  /** After an edit of the expanded project. */
  public Resolution after(UnaryOperator<Project> edit) {
    return next(fold(edit.apply(project)));
  }

  public Project stored() {
    return stored;
  }

  public Project project() {
    return project;
  }

  /** The instances that could not be expanded, and why. */
  public Map<Id, String> faults() {
    return Collections.unmodifiableMap(faults);
  }

  /** The instance that an object is, or is a part of. */
  public Optional<Expansion> instanceOf(Id id) {
    return Optional.ofNullable(expansions.get(id.outermost()));
  }

  /** An instance or its part as it would be with no overrides. */
  public Optional<SceneObject> inherited(Id id) {
    return instanceOf(id)
        .flatMap(
            expansion ->
                expansion.inherited().stream()
                    .filter(object -> object.id().equals(id))
                    .findFirst());
  }

  /** The levels with a win action in their rules, or in a prefab or a timeline that they use. */
  public List<Level> winnableLevels() {
    return project.all(Level.class).stream()
        .filter(level -> canWin(level, new HashSet<>()))
        .toList();
  }

  private boolean canWin(Arrangement arrangement, Set<Id> seen) {
    return arrangement.rules().stream()
            .flatMap(rule -> rule.actions().stream())
            .anyMatch(Win.class::isInstance)
        || Ids.in(arrangement).stream().filter(seen::add).anyMatch(id -> canWin(id, seen));
  }

  private boolean canWin(Id used, Set<Id> seen) {
    Named named = project.named(used).orElse(null);
    if (named instanceof Timeline timeline) {
      return Stream.concat(
                  timeline.played().stream()
                      .flatMap(clip -> Stream.of(clip.atStart(), clip.atEnd())),
                  timeline.markers().stream().map(Marker::actions))
              .flatMap(List::stream)
              .anyMatch(Win.class::isInstance)
          || Ids.in(timeline).stream().filter(seen::add).anyMatch(id -> canWin(id, seen));
    }
    return named instanceof Prefab prefab && canWin(prefab, seen);
  }

  /** A prefab's instances as they are stored, in levels and in other prefabs, broken ones too. */
  public List<SceneObject> instancesOf(Prefab prefab) {
    return storedObjects()
        .filter(
            object ->
                object
                    .component(Instance.class)
                    .map(Instance::prefab)
                    .filter(Ref.to(prefab)::equals)
                    .isPresent())
        .toList();
  }

  /**
   * The objects, as stored, that are directly under an instance or one of its parts and are not its
   * prefab's.
   */
  public List<SceneObject> addedTo(Id instance) {
    Map<Id, List<SceneObject>> known = added;
    if (known == null) {
      known =
          storedObjects()
              .filter(object -> object.parent() != null)
              .collect(
                  Collectors.groupingBy(
                      object -> requireNonNull(object.parent()).id().outermost()));
      added = known;
    }
    return expansions.containsKey(instance) ? known.getOrDefault(instance, List.of()) : List.of();
  }

  /** Whether a part differs from its prefab's, or an instance does anywhere. */
  public boolean isOverridden(Id id) {
    Expansion expansion = expansions.get(id.outermost());
    if (expansion == null) {
      return false;
    }
    Instance instance = expansion.instance();
    return id.isPart()
        ? !instance.patchOf(id.inner()).isEmpty()
        : !expansion.stored().placement().scale().equals(Vec3.ONE)
            || instance.overrides().keySet().stream()
                .anyMatch(part -> expansion.prefab().object(part.id()).isPresent())
            || !addedTo(id).isEmpty();
  }

  private Stream<SceneObject> storedObjects() {
    return stored.all(Arrangement.class).stream()
        .flatMap(arrangement -> arrangement.objects().stream());
  }

  /** Whether a prefab is, or at any depth holds, another arrangement. */
  public boolean holds(Prefab outer, Arrangement inner) {
    Set<Id> seen = new HashSet<>(Set.of(outer.id()));
    for (Deque<Id> pending = new ArrayDeque<>(seen); !pending.isEmpty(); ) {
      stored.find(pending.pop(), Prefab.class).stream()
          .flatMap(prefab -> prefab.objects().stream())
          .flatMap(object -> object.component(Instance.class).map(Instance::prefab).stream())
          .map(Ref::id)
          .filter(seen::add)
          .forEach(pending::push);
    }
    return seen.contains(inner.id());
  }

  /** The project to store for an edit of the expanded one. */
  @SuppressWarnings("ReferenceEquality") // An edit shares what it does not change.
  public Project fold(Project edited) {
    Map<String, Part> parts = new TreeMap<>(edited.parts());
    parts.replaceAll(
        (file, part) ->
            part == project.parts().get(file)
                ? stored.part(file)
                : part instanceof Arrangement arrangement ? fold(arrangement) : part);
    return parts.equals(edited.parts()) ? edited : edited.withParts(parts);
  }

  private Arrangement fold(Arrangement edited) {
    Map<Id, List<SceneObject>> parts =
        edited.objects().stream()
            .filter(object -> object.id().isPart())
            .collect(Collectors.groupingBy(object -> object.id().outermost()));
    return edited
        .withObjects(
            edited.objects().stream()
                .filter(object -> !object.id().isPart())
                .map(
                    object ->
                        object.has(Instance.class)
                            ? fold(object, parts.getOrDefault(object.id(), List.of()))
                            : object)
                .toList())
        .withRules(edited.rules().stream().filter(rule -> !rule.id().isPart()).toList());
  }

  private SceneObject fold(SceneObject root, List<SceneObject> parts) {
    Expansion known = expansions.get(root.id());
    if (known != null) {
      List<SceneObject> before = known.objects();
      return root.equals(before.get(0)) && parts.equals(before.subList(1, before.size()))
          ? known.stored()
          : known.fold(root, parts);
    }
    if (faults.containsKey(root.id())) {
      return root;
    }
    // A copy of an instance, which came with copies of its parts.
    Ref<Prefab> reference = root.component(Instance.class).orElseThrow().prefab();
    SceneObject blank =
        new SceneObject(root.id(), root.name(), new Placement(), List.of(new Instance(reference)));
    return project
        .find(reference, Prefab.class)
        .filter(prefab -> prefab.root().isPresent())
        .map(prefab -> Expansion.of(blank, prefab).fold(root, parts))
        .orElse(root);
  }
}
