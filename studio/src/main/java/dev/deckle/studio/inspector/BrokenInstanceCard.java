package dev.deckle.studio.inspector;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.PrefabEdits;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Says why the selected instances follow no prefab, and lets one be chosen for them. */
final class BrokenInstanceCard extends VBox {
  private final Document document;
  private final Label why = Controls.note("");
  private final Chooser<Id> prefab = Controls.growing(new Chooser<>(this::follow));

  BrokenInstanceCard(Document document) {
    this.document = document;
    Controls.styled(this, "form", "part", "instance");
    prefab.setId("instance-prefab");
    prefab.setPromptText("Choose a prefab");
    prefab.setMaxWidth(Double.MAX_VALUE);
    getChildren()
        .addAll(
            why,
            Controls.row(
                Controls.unshortened(new Label("Prefab")),
                Controls.tip(prefab, "The prefab that it is to follow.")));
    document.watch(this::update);
  }

  private List<Id> broken() {
    return document.selected(SceneObject.class).stream()
        .filter(object -> object.has(Instance.class))
        .map(SceneObject::id)
        .filter(id -> document.resolution().instanceOf(id).isEmpty())
        .toList();
  }

  private void update() {
    List<Id> broken = broken();
    Controls.show(this, !broken.isEmpty());
    if (broken.isEmpty()) {
      return;
    }
    Resolution now = document.resolution();
    why.setText(
        now.faults()
            .getOrDefault(
                broken.get(0),
                "Its prefab is not in the project. Choose another, or delete the instance."));
    prefab.show(
        now.project().all(Prefab.class).stream()
            .filter(
                each ->
                    each.root().isPresent()
                        && document.arrangement().filter(level -> now.holds(each, level)).isEmpty())
            .map(Prefab::id)
            .toList(),
        id -> now.project().named(id).orElseThrow().name(),
        null);
  }

  private void follow(Id id) {
    Prefab chosen = document.project().find(id, Prefab.class).orElseThrow();
    List<Id> broken = broken();
    document.restructure(
        "Choose prefab",
        now ->
            broken.stream()
                .reduce(
                    now,
                    (so, instance) -> PrefabEdits.follow(so, instance, chosen),
                    (first, second) -> second),
        document.selection());
  }
}
