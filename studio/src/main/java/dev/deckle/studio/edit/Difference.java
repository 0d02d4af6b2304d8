package dev.deckle.studio.edit;

import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One override of an instance, as its list shows it.
 *
 * @param part the object's id in the prefab
 * @param path of the property; the root's scale has none, since it is the instance's own placement
 */
public record Difference(Id instance, Id part, String path, String words) {
  /** In place of a path, says that the part is an object that the prefab does not have. */
  private static final String ADDED = "+";

  public static List<Difference> of(Resolution now, Expansion expansion) {
    Id instance = expansion.stored().id();
    List<Difference> found = new ArrayList<>();
    if (!expansion.stored().placement().scale().equals(Vec3.ONE)) {
      found.add(new Difference(instance, instance, "", "Scale"));
    }
    for (SceneObject base : expansion.inherited()) {
      Id part = expansion.inwards(base.id());
      SortedMap<String, Optional<Object>> values = expansion.instance().patchOf(part).values();
      String name =
          Stream.concat(
                  Places.instancesAround(now.project(), base.id()).stream().skip(1),
                  Stream.of(base))
              .map(SceneObject::name)
              .collect(Collectors.joining(" › "));
      String owner = base.id().equals(instance) ? "" : name + " › ";
      values.forEach(
          (path, value) -> {
            Property property = Property.at(path).orElseThrow();
            if (path.equals(Property.REMOVED)) {
              found.add(new Difference(instance, part, path, name + " is removed"));
            } else if (property.isPresence()) {
              found.add(
                  new Difference(
                      instance,
                      part,
                      path,
                      owner
                          + property.label()
                          + (value.equals(Optional.of(true)) ? " is added" : " is removed")));
            } else if (!values.containsKey(Words.key(property.owner()))) {
              found.add(new Difference(instance, part, path, owner + property.label()));
            }
          });
    }
    now.addedTo(instance)
        .forEach(
            added ->
                found.add(new Difference(instance, added.id(), ADDED, added.name() + " is added")));
    return found;
  }

  public Resolution revert(Resolution now) {
    if (path.equals(ADDED)) {
      return now.after(project -> Deletion.of(project, project.named(part).stream().toList()));
    }
    return now.instanceOf(instance)
        .map(
            expansion ->
                PrefabEdits.store(
                    now,
                    path.isEmpty()
                        ? PrefabEdits.unscaled(expansion.stored())
                        : expansion
                            .stored()
                            .with(
                                expansion
                                    .instance()
                                    .with(
                                        part,
                                        expansion
                                            .instance()
                                            .patchOf(part)
                                            .keeping(
                                                (each, value) ->
                                                    !each.equals(path)
                                                        && !each.startsWith(path + "."))))))
        .orElse(now);
  }
}
