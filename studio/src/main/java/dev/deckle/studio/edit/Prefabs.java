package dev.deckle.studio.edit;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The commands that work on prefabs and their instances, each as one undo step. */
public record Prefabs(Document document) {
  /** Why the selection cannot become a prefab, if it cannot. */
  public Optional<String> obstacle() {
    List<SceneObject> tops = tops();
    if (tops.isEmpty()) {
      return Optional.of("Select the objects that the prefab is to hold.");
    }
    if (tops.stream().anyMatch(object -> object.id().isPart())) {
      return Optional.of(
          "A part of an instance belongs to its prefab. Open that, or unpack the instance first.");
    }
    return Optional.empty();
  }

  /** Several objects are first put under an empty one, which stands among them. */
  public void make() {
    List<SceneObject> tops = tops();
    Arrangement level = document.arrangement().orElseThrow();
    Bounds spread =
        Bounds.around(
            tops.stream()
                .map(object -> document.family().inWorld(object).placement().position())
                .toList());
    SceneObject top =
        tops.size() == 1
            ? tops.get(0)
            : NewObjects.at(
                tops.get(0).name().replaceFirst(" \\d+$", "") + " group",
                spread.centre().withAxis(1, spread.min().y()),
                level,
                List.of());
    document.restructure(
        "Make prefab",
        now -> {
          Resolution grouped =
              tops.size() == 1
                  ? now
                  : now.after(
                      project ->
                          ObjectEdits.reparent(
                              project.with(level.with(top)), tops, Optional.of(top)));
          return PrefabEdits.make(grouped, top, Id.random());
        },
        List.of(top.id()));
  }

  /** The instances that are selected, or of which a part is. */
  public List<Expansion> selected() {
    return document.selection().stream()
        .map(Id::outermost)
        .distinct()
        .flatMap(id -> document.resolution().instanceOf(id).stream())
        .toList();
  }

  public void open() {
    selected().stream().findFirst().ifPresent(instance -> document.open(instance.prefab()));
  }

  public void apply() {
    each("Apply overrides", PrefabEdits::apply);
  }

  public void revert() {
    each("Revert overrides", PrefabEdits::revertAll);
  }

  public void unpack() {
    each("Unpack prefab", PrefabEdits::unpack);
  }

  private void each(String label, BiFunction<Resolution, Id, Resolution> edit) {
    List<Id> ids = selected().stream().map(instance -> instance.stored().id()).toList();
    document.restructure(
        label, now -> ids.stream().reduce(now, edit, (first, second) -> second), ids);
  }

  private List<SceneObject> tops() {
    return document.family().topmost(document.selected(SceneObject.class));
  }
}
