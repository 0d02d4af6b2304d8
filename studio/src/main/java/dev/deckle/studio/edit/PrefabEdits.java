package dev.deckle.studio.edit;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes, unpacks and updates prefabs. Each changes how things are stored, and leaves the level
 * looking the same.
 */
public final class PrefabEdits {
  private PrefabEdits() {}

  /**
   * Turns objects and all under them into a prefab, and leaves an instance in their place.
   *
   * @param top the one that becomes the instance, and keeps its id; the others must be under it
   */
  public static Resolution make(Resolution now, SceneObject top, Id prefabId) {
    String file = now.project().locate(top.id()).orElseThrow().file();
    Arrangement level = (Arrangement) now.project().part(file);
    Family family = new Family(level);
    List<SceneObject> members = family.withDescendants(List.of(top));
    Set<Id> inside = members.stream().map(SceneObject::id).collect(Collectors.toSet());
    Id rootId = Id.random();
    SceneObject root =
        top.under(null).placed(new Placement().scaled(family.inWorld(top).placement().scale()));
    List<SceneObject> contents =
        Stream.concat(
                Stream.of(root), members.stream().filter(member -> !member.id().equals(top.id())))
            .map(
                member ->
                    withoutReferences(
                        member, id -> !inside.contains(id) && level.object(id).isPresent()))
            .toList();
    // A rule that names something outside stays in the level, where it still works.
    List<Rule> rules =
        RuleEdits.own(level).stream()
            .filter(
                rule ->
                    rule.belongsTo(inside::contains)
                        && Ids.in(rule).stream()
                            .noneMatch(id -> !inside.contains(id) && level.object(id).isPresent()))
            .toList();
    Prefab prefab =
        new Prefab(
            prefabId,
            Names.unique(top.name(), now.project().all(Prefab.class)),
            Ids.map(contents, replacing(top.id().text(), rootId.text())),
            Ids.map(rules, replacing(top.id().text(), rootId.text())));

    UnaryOperator<Id> underInstance =
        id ->
            path(
                id,
                segment -> {
                  Id each = new Id(segment);
                  return inside.contains(each) && !each.equals(top.id())
                      ? each.within(top.id()).text()
                      : segment;
                });
    // Parts of an instance that is now the root have that root's id in their paths.
    UnaryOperator<Id> outwards =
        id ->
            underInstance.apply(
                top.has(Instance.class)
                    ? new Id(id.text().replace(top.id() + ".", top.id() + "." + rootId + "."))
                    : id);
    SceneObject instance = top.with(new Instance(Ref.to(prefab)));
    Arrangement changed =
        Ids.map(
            level
                .withObjects(
                    level.objects().stream()
                        .map(object -> object.id().equals(top.id()) ? instance : object)
                        .toList())
                .withRules(level.rules().stream().filter(rule -> !rules.contains(rule)).toList()),
            outwards);

    // The level is put aside while the prefab takes over its ids.
    Project others = remapped(now.stored().withoutFile(file), outwards);
    Resolution withPrefab =
        now.next(others).after(project -> project.with(project.freeFileFor(prefab), prefab));
    return withPrefab.after(project -> project.with(file, changed));
  }

  /** Makes an instance's parts ordinary objects. Prefabs that are nested in it stay instances. */
  public static Resolution unpack(Resolution now, Id instance) {
    return unpackAll(now, List.of(instance));
  }

  /** As {@link #unpack}, with one pass over each level, however many of the instances it has. */
  public static Resolution unpackAll(Resolution now, List<Id> instances) {
    Map<String, List<Id>> byFile =
        instances.stream()
            .filter(id -> now.instanceOf(id).isPresent())
            .collect(
                Collectors.groupingBy(
                    id -> now.project().locate(id).orElseThrow().file(),
                    TreeMap::new,
                    Collectors.toList()));
    Resolution unpacked = now;
    for (Map.Entry<String, List<Id>> entry : byFile.entrySet()) {
      unpacked = unpackIn(unpacked, entry.getKey(), entry.getValue());
    }
    return unpacked;
  }

  private static Resolution unpackIn(Resolution now, String file, List<Id> instances) {
    Map<String, String> loosened = new HashMap<>();
    Map<Id, SceneObject> plain = new HashMap<>();
    for (Expansion expansion :
        instances.stream().flatMap(id -> now.instanceOf(id).stream()).toList()) {
      SceneObject top = expansion.objects().get(0);
      SceneObject root = expansion.prefab().root().orElseThrow();
      Found.idsIn(expansion.prefab()).stream()
          .filter(part -> !part.isPart())
          .forEach(
              part ->
                  loosened.put(
                      part.within(top.id()).text(),
                      (part.equals(root.id()) ? top.id() : Id.random()).text()));
      plain.put(
          top.id(),
          root.component(Instance.class)
              .map(top::with)
              .orElseGet(() -> top.without(Instance.class)));
    }
    UnaryOperator<Id> loosen = replacingPairs(loosened);
    Arrangement level = (Arrangement) now.project().part(file);
    Arrangement changed =
        Ids.map(
            level.withObjects(
                level.objects().stream()
                    .map(object -> plain.getOrDefault(object.id(), object))
                    .toList()),
            loosen);
    return now.next(remapped(now.stored().withoutFile(file), loosen))
        .after(project -> project.with(file, changed));
  }

  /**
   * Moves an instance's overrides, and the objects added under it, into its prefab. What refers to
   * an object outside it, or would put the prefab inside itself, stays an override.
   */
  public static Resolution apply(Resolution now, Id id) {
    return applyValues(
        now.instanceOf(id).map(expansion -> new Adoption(now, expansion).result()).orElse(now), id);
  }

  private static Resolution applyValues(Resolution now, Id id) {
    Expansion expansion = now.instanceOf(id).orElse(null);
    if (expansion == null) {
      return now;
    }
    Predicate<Optional<Object>> leadsOutside =
        value ->
            Ids.in(value).stream()
                .anyMatch(
                    each ->
                        expansion.inwards(each).equals(each)
                            && now.project().find(each, Thing.class).isPresent());
    Set<Id> present =
        expansion.objects().stream()
            .map(object -> expansion.inwards(object.id()))
            .collect(Collectors.toSet());
    Instance left = expansion.instance();
    List<SceneObject> objects = new ArrayList<>();
    for (SceneObject part : expansion.prefab().rooted().objects()) {
      Patch patch = left.patchOf(part.id());
      left = left.with(part.id(), patch.keeping((path, value) -> leadsOutside.test(value)));
      if (present.contains(part.id())) {
        SceneObject changed =
            Property.apply(
                Ids.map(
                    patch.keeping((path, value) -> !leadsOutside.test(value)), expansion::inwards),
                part);
        objects.add(
            part.parent() != null
                ? changed
                : changed.placed(
                    changed.placement().scaled(expansion.objects().get(0).placement().scale())));
      }
    }
    return store(
        now.after(project -> project.with(expansion.prefab().withObjects(objects))),
        unscaled(expansion.stored().with(left)));
  }

  public static Resolution revertAll(Resolution now, Id id) {
    return now.instanceOf(id)
        .map(
            expansion ->
                store(
                    now.after(project -> Deletion.of(project, now.addedTo(id))),
                    unscaled(expansion.stored().with(new Instance(expansion.instance().prefab())))))
        .orElse(now);
  }

  /**
   * Has an instance follow another prefab. Overrides wait for the prefab that they were made on.
   */
  public static Resolution follow(Resolution now, Id id, Prefab prefab) {
    return now.stored()
        .find(id, SceneObject.class)
        .flatMap(
            stored ->
                stored
                    .component(Instance.class)
                    .map(
                        old ->
                            store(now, stored.with(new Instance(Ref.to(prefab), old.overrides())))))
        .orElse(now);
  }

  /** An instance as the expanded project holds it, standing at a point. */
  public static List<SceneObject> instance(Prefab prefab, Vec3 position, Arrangement level) {
    SceneObject stored =
        NewObjects.at(prefab.name(), position, level, List.of(new Instance(Ref.to(prefab))));
    Vec3 rotation = prefab.root().orElseThrow().placement().rotation();
    return Expansion.of(
            stored.placed(Descriptor.with(stored.placement(), "rotation", rotation)), prefab)
        .objects();
  }

  static Resolution store(Resolution now, SceneObject stored) {
    return now.next(now.stored().with(stored));
  }

  static SceneObject unscaled(SceneObject stored) {
    return stored.placed(stored.placement().scaled(Vec3.ONE));
  }

  static Project remapped(Project stored, UnaryOperator<Id> change) {
    Map<String, Part> parts = new TreeMap<>(stored.parts());
    parts.replaceAll((file, part) -> Ids.map(part, change));
    return new Project(parts, stored.unreadable());
  }

  /** Replaces a run of whole segments anywhere in a path. */
  private static UnaryOperator<Id> replacing(String from, String to) {
    return id -> {
      String padded = ("." + id + ".").replace("." + from + ".", "." + to + ".");
      return new Id(padded.substring(1, padded.length() - 1));
    };
  }

  /** Replaces two neighbouring segments by one, anywhere in a path. */
  private static UnaryOperator<Id> replacingPairs(Map<String, String> pairs) {
    return id -> {
      Deque<String> segments = new ArrayDeque<>();
      for (String segment : id.text().split("\\.", -1)) {
        String joined = pairs.get(segments.peekLast() + "." + segment);
        if (joined != null) {
          segments.removeLast();
        }
        segments.add(requireNonNullElse(joined, segment));
      }
      return new Id(String.join(".", segments));
    };
  }

  static Id path(Id id, UnaryOperator<String> segments) {
    return new Id(
        Arrays.stream(id.text().split("\\.", -1)).map(segments).collect(Collectors.joining(".")));
  }

  private static SceneObject withoutReferences(SceneObject object, Predicate<Id> unwanted) {
    List<Address> found = new ArrayList<>();
    Walk.through(
        object,
        visit -> {
          if (visit.value() instanceof Ref<?> reference && unwanted.test(reference.id())) {
            found.add(0, visit.address());
          }
        });
    return found.stream()
        .reduce(object, (so, address) -> address.write(so, null), (first, second) -> second);
  }
}
