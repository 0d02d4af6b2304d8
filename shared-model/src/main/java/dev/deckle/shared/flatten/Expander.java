package dev.deckle.shared.flatten;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Expands the instances in one value of a project, each prefab once. */
final class Expander {
  private static final int DEEPEST = 16;
  private static final int MOST_OBJECTS = 200_000;

  final Map<Id, Expansion> expansions = new LinkedHashMap<>();
  final Map<Id, String> faults = new LinkedHashMap<>();
  final Map<Id, Arrangement> done = new HashMap<>();
  private final Map<Id, Prefab> prefabs = new HashMap<>();
  private final Map<Id, Integer> depths = new HashMap<>();
  private final Set<Id> open = new HashSet<>();
  private final Map<Id, Expansion> earlier;
  private final Map<Id, Arrangement> earlierArrangements;
  private int parts;

  Expander(Project stored, Map<Id, Expansion> earlier, Map<Id, Arrangement> earlierArrangements) {
    this.earlier = earlier;
    this.earlierArrangements = earlierArrangements;
    stored.all(Prefab.class).forEach(prefab -> prefabs.put(prefab.id(), prefab));
  }

  Arrangement expand(Arrangement stored) {
    Arrangement known = done.get(stored.id());
    if (known != null) {
      return known;
    }
    open.add(stored.id());
    List<SceneObject> objects = new ArrayList<>(stored.objects().size());
    List<Rule> rules = new ArrayList<>(stored.rules());
    boolean any = false;
    for (SceneObject object : stored.objects()) {
      Expansion expansion =
          object
              .component(Instance.class)
              .map(Instance::prefab)
              .map(reference -> prefabs.get(reference.id()))
              .flatMap(prefab -> expand(object, prefab, stored))
              .orElse(null);
      if (expansion == null) {
        objects.add(object);
      } else {
        any = true;
        objects.addAll(expansion.objects());
        rules.addAll(expansion.rules());
      }
    }
    open.remove(stored.id());
    Arrangement expanded = any ? stored.withObjects(objects).withRules(rules) : stored;
    // The earlier object keeps the expansions that were made from it in use.
    Arrangement before = earlierArrangements.get(stored.id());
    Arrangement result = any && expanded.equals(before) ? requireNonNull(before) : expanded;
    done.put(stored.id(), result);
    return result;
  }

  @SuppressWarnings("ReferenceEquality") // An edit shares what it does not change.
  private Optional<Expansion> expand(SceneObject instance, Prefab stored, Arrangement holder) {
    String name = Words.quoted(stored.name());
    if (open.contains(stored.id())) {
      return refuse(instance, name + " would be inside itself. Delete this instance.");
    }
    String tooDeep = "Prefabs are nested more than " + DEEPEST + " deep here. Unpack one of them.";
    if (open.size() > 4 * DEEPEST) {
      return refuse(instance, tooDeep);
    }
    Prefab prefab = (Prefab) expand(stored);
    int depth = depths.getOrDefault(prefab.id(), 0) + 1;
    if (depth > DEEPEST) {
      return refuse(instance, tooDeep);
    }
    if (prefab.root().isEmpty()) {
      return refuse(
          instance,
          "The prefab " + name + " is empty. Open it and add something, or delete this instance.");
    }
    if (parts + prefab.objects().size() > MOST_OBJECTS) {
      return refuse(
          instance,
          "The project's prefabs come to more than "
              + MOST_OBJECTS
              + " objects. Use fewer instances.");
    }
    parts += prefab.objects().size();
    depths.merge(holder.id(), depth, Math::max);
    Expansion before = earlier.get(instance.id());
    Expansion expansion =
        before != null && before.stored() == instance && before.prefab() == prefab
            ? before
            : Expansion.of(instance, prefab);
    expansions.put(instance.id(), expansion);
    return Optional.of(expansion);
  }

  private Optional<Expansion> refuse(SceneObject instance, String why) {
    faults.put(instance.id(), why);
    return Optional.empty();
  }
}
