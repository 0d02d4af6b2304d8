package dev.deckle.studio.edit;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Prefab;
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

  /** A free name for the prefab that the selection would make. */
  public String suggestedName() {
    List<SceneObject> tops = tops();
    return Names.unique(
        tops.size() == 1 ? tops.get(0).name() : "Prefab", document.project().all(Prefab.class));
  }

  /**
   * Several objects are first put under an empty one, which stands among them. The instance takes
   * the name too.
   */
  public void make(String name) {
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
            : NewObjects.at(name, spread.centre().withAxis(1, spread.min().y()), level, List.of());
    document.restructure(
        "Make prefab",
        now -> {
          SceneObject named = Names.renamed(top, name);
          Resolution grouped =
              now.after(
                  project ->
                      tops.size() == 1
                          ? project.with(named)
                          : ObjectEdits.reparent(
                              project.with(level.with(named)), tops, Optional.of(named)));
          return PrefabEdits.make(grouped, named, Id.random());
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
    List<Id> ids = selectedIds();
    document.restructure("Unpack prefab", now -> PrefabEdits.unpackAll(now, ids), ids);
  }

  private void each(String label, BiFunction<Resolution, Id, Resolution> edit) {
    List<Id> ids = selectedIds();
    document.restructure(
        label, now -> ids.stream().reduce(now, edit, (first, second) -> second), ids);
  }

  private List<Id> selectedIds() {
    return selected().stream().map(instance -> instance.stored().id()).toList();
  }

  private List<SceneObject> tops() {
    return document.family().topmost(document.selected(SceneObject.class));
  }
}
