package dev.deckle.shared.scene;

import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;

@Doc(
    "Objects that are placed many times. Changing it changes every instance, apart from their overrides.")
public record Prefab(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("What is in it. The first with no parent is its root, which each instance becomes.")
        @Hidden
        List<SceneObject> objects,
    @Doc("Rules that each instance runs for itself.") @Hidden List<Rule> rules)
    implements Arrangement {
  public Prefab {
    objects = List.copyOf(objects);
    rules = List.copyOf(rules);
  }

  public Prefab() {
    this(Id.random(), "Prefab", List.of(), List.of());
  }

  public Optional<SceneObject> root() {
    return objects.stream().filter(object -> object.parent() == null).findFirst();
  }

  /** With every other object that has no parent put under the root, where it stands. */
  public Prefab rooted() {
    return root()
        .map(
            root ->
                withObjects(
                    objects.stream()
                        .map(
                            object ->
                                object.parent() != null || object.id().equals(root.id())
                                    ? object
                                    : object
                                        .under(new Ref<>(root.id()))
                                        .placed(object.placement().seenFrom(root.placement())))
                        .toList()))
        .orElse(this);
  }

  @Override
  public Prefab withObjects(List<SceneObject> changed) {
    return new Prefab(id, name, changed, rules);
  }

  @Override
  public Prefab withRules(List<Rule> changed) {
    return new Prefab(id, name, objects, changed);
  }
}
