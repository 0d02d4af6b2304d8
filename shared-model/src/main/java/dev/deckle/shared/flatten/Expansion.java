package dev.deckle.shared.flatten;

import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * One instance of a prefab, as plain objects. The instance itself becomes the prefab's root, and
 * the other parts get ids under its own.
 *
 * @param prefab with its own instances already expanded
 * @param inherited each object as it would be with no overrides, the root first
 * @param objects with the overrides, less those that are removed
 */
public record Expansion(
    SceneObject stored,
    Prefab prefab,
    List<SceneObject> inherited,
    List<SceneObject> objects,
    List<Rule> rules) {
  private static final int SCALE_DECIMALS = 6;

  /** The prefab must have a root. */
  public static Expansion of(SceneObject stored, Prefab prefab) {
    Instance instance = stored.component(Instance.class).orElseThrow();
    SceneObject root = prefab.root().orElseThrow();
    Set<Id> own = Found.idsIn(prefab);
    UnaryOperator<Id> outwards =
        id -> id.equals(root.id()) ? stored.id() : own.contains(id) ? id.within(stored.id()) : id;
    SceneObject inheritedRoot =
        new SceneObject(
                stored.id(),
                stored.name(),
                stored.parent(),
                stored.placement().scaled(root.placement().scale()),
                Ids.map(root.components(), outwards),
                stored.hiddenInStudio(),
                stored.locked())
            .with(new Instance(instance.prefab()));
    List<SceneObject> inherited = new ArrayList<>(List.of(inheritedRoot));
    List<SceneObject> objects = new ArrayList<>();
    SceneObject top =
        stored.without(Instance.class).components().stream()
            .reduce(
                Property.apply(instance.patchOf(root.id()), inheritedRoot),
                SceneObject::with,
                (first, second) -> second);
    objects.add(
        top.placed(
            stored
                .placement()
                .scaled(
                    stored
                        .placement()
                        .scale()
                        .times(root.placement().scale())
                        .rounded(SCALE_DECIMALS))));
    Prefab rooted = prefab.rooted();
    Set<Id> removed = removedParts(instance, rooted);
    for (SceneObject part : rooted.objects()) {
      if (!part.id().equals(root.id())) {
        SceneObject base = Ids.map(part, outwards);
        inherited.add(base);
        if (!removed.contains(part.id())) {
          objects.add(Property.apply(instance.patchOf(part.id()), base));
        }
      }
    }
    return new Expansion(
        stored,
        prefab,
        List.copyOf(inherited),
        List.copyOf(objects),
        prefab.rules().stream()
            .filter(rule -> !rule.belongsTo(removed::contains))
            .map(
                rule ->
                    Ids.map(
                        rule.owner() == null ? Descriptor.with(rule, "owner", Ref.to(root)) : rule,
                        outwards))
            .toList());
  }

  public Instance instance() {
    return stored.component(Instance.class).orElseThrow();
  }

  /** The id in the prefab of the instance or one of its parts. Any other id is left as it is. */
  public Id inwards(Id id) {
    return id.equals(stored.id())
        ? prefab.root().orElseThrow().id()
        : id.outermost().equals(stored.id()) ? id.inner() : id;
  }

  /**
   * The instance to store, so that it expands to some objects. Overrides of parts that the prefab
   * has lost are kept, for when they come back.
   */
  SceneObject fold(SceneObject root, List<SceneObject> parts) {
    Map<Id, SceneObject> wanted =
        parts.stream().collect(Collectors.toMap(SceneObject::id, part -> part));
    Instance instance =
        instance()
            .with(
                inwards(root.id()),
                Property.between(
                    inherited.get(0),
                    Descriptor.with(inherited.get(0), "components", root.components())));
    for (SceneObject base : inherited.subList(1, inherited.size())) {
      SceneObject part = wanted.get(base.id());
      Ref<Thing> parent = base.parent();
      boolean goesWithParent =
          parent != null && parent.id().isPart() && !wanted.containsKey(parent.id());
      instance =
          instance.with(
              inwards(base.id()),
              part != null
                  ? Property.between(base, part)
                  : goesWithParent ? Patch.NONE : Patch.NONE.with(Property.REMOVED, true));
    }
    Vec3 scale = root.placement().scale();
    return new SceneObject(
        root.id(),
        root.name(),
        root.parent(),
        root.placement()
            .scaled(
                scale.equals(objects.get(0).placement().scale())
                    ? stored.placement().scale()
                    : relative(scale)),
        List.of(instance),
        root.hiddenInStudio(),
        root.locked());
  }

  private Vec3 relative(Vec3 scale) {
    Vec3 base = inherited.get(0).placement().scale();
    IntToDoubleFunction share =
        axis -> base.axis(axis) == 0 ? 1 : scale.axis(axis) / base.axis(axis);
    return new Vec3(share.applyAsDouble(0), share.applyAsDouble(1), share.applyAsDouble(2))
        .rounded(2 * SCALE_DECIMALS);
  }

  private static Set<Id> removedParts(Instance instance, Prefab prefab) {
    List<SceneObject> marked =
        prefab.objects().stream()
            .filter(
                part ->
                    part.parent() != null
                        && instance
                            .patchOf(part.id())
                            .values()
                            .getOrDefault(Property.REMOVED, Optional.empty())
                            .equals(Optional.of(true)))
            .toList();
    return marked.isEmpty()
        ? Set.of()
        : new Family(prefab)
            .withDescendants(marked).stream().map(SceneObject::id).collect(Collectors.toSet());
  }
}
