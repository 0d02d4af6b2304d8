package dev.deckle.studio.edit;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Named;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves the objects that were added under an instance into its prefab, with their rules. */
final class Adoption {
  private final Resolution now;
  private final Expansion expansion;
  private final Id instance;
  private final String file;
  private final Arrangement level;
  private final Family family;

  Adoption(Resolution now, Expansion expansion) {
    this.now = now;
    this.expansion = expansion;
    instance = expansion.stored().id();
    file = now.stored().locate(instance).orElseThrow().file();
    level = (Arrangement) now.stored().part(file);
    family = new Family((Arrangement) now.project().part(file));
  }

  Resolution result() {
    Set<Id> moved = movable();
    if (moved.isEmpty()) {
      return now;
    }
    List<SceneObject> objects =
        level.objects().stream().filter(object -> moved.contains(object.id())).toList();
    // A rule that names something outside stays in the level, where it still works.
    List<Rule> rules =
        level.rules().stream()
            .filter(
                rule ->
                    rule.belongsTo(owner -> moved.contains(owner.outermost()))
                        && !leadsOutside(rule, moved))
            .toList();
    Arrangement rest =
        level
            .withObjects(
                level.objects().stream().filter(object -> !moved.contains(object.id())).toList())
            .withRules(level.rules().stream().filter(rule -> !rules.contains(rule)).toList());
    Project others =
        PrefabEdits.remapped(
            now.stored().with(file, rest),
            id ->
                PrefabEdits.path(
                    id,
                    segment ->
                        moved.contains(new Id(segment))
                            ? new Id(segment).within(instance).text()
                            : segment));
    Prefab prefab = others.find(expansion.prefab().id(), Prefab.class).orElseThrow();
    return now.next(
        others.with(
            ObjectEdits.add(
                prefab,
                Ids.map(new Level().withObjects(objects).withRules(rules), expansion::inwards))));
  }

  private Set<Id> movable() {
    List<SceneObject> tops = now.addedTo(instance);
    // One that stays behind may hold back another that refers to it.
    while (true) {
      Set<Id> all = idsUnder(tops);
      List<SceneObject> able =
          tops.stream()
              .filter(
                  top ->
                      idsUnder(List.of(top)).stream()
                          .map(id -> now.stored().find(id, SceneObject.class).orElseThrow())
                          .noneMatch(object -> leadsOutside(object, all) || holdsThePrefab(object)))
              .toList();
      if (able.size() == tops.size()) {
        return all;
      }
      tops = able;
    }
  }

  private Set<Id> idsUnder(List<SceneObject> tops) {
    return family.withDescendants(tops).stream()
        .map(object -> object.id().outermost())
        .collect(Collectors.toSet());
  }

  private boolean leadsOutside(Named value, Set<Id> moved) {
    return Ids.in(value).stream()
        .map(Id::outermost)
        .anyMatch(
            id -> !id.equals(instance) && !moved.contains(id) && level.object(id).isPresent());
  }

  private boolean holdsThePrefab(SceneObject object) {
    return now.instanceOf(object.id())
        .filter(inner -> now.holds(inner.prefab(), expansion.prefab()))
        .isPresent();
  }
}
