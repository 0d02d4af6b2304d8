package dev.deckle.studio.editor.anchor;

import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.ui.Controls;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** For a part of an instance: whose its anchors are, and the ways to its prefab's. */
final class PrefabRow extends VBox {
  private final Document document;
  private final Label whose = Controls.note("");
  private final Button apply =
      Controls.compact(
          "Apply to prefab",
          "Give these anchors to the prefab, and so to every instance that has none of its own.",
          this::apply);
  private Optional<Id> part = Optional.empty();

  PrefabRow(Document document) {
    this.document = document;
    Controls.styled(this, "form")
        .getChildren()
        .addAll(
            whose,
            Controls.row(
                Controls.compact(
                    "Edit prefab",
                    "Edit the anchors of the prefab itself, which changes every instance.",
                    this::open),
                apply));
  }

  void follow(Optional<Subject> now) {
    part = now.map(held -> held.object().id());
    Optional<SceneObject> original = original();
    boolean own = !original.map(AnchorEdits::of).equals(now.map(Subject::anchors));
    Controls.show(this, original.isPresent());
    Controls.show(apply, own);
    whose.setText(
        own ? "They differ from its prefab's." : "A change here is to this instance only.");
  }

  private Optional<SceneObject> original() {
    return part.flatMap(id -> AnchorEdits.original(document.resolution(), id));
  }

  private void open() {
    original().ifPresent(object -> document.select(object.id()));
  }

  private void apply() {
    part.ifPresent(
        id ->
            document.restructure(
                "Apply anchors to prefab",
                now -> AnchorEdits.applyToPrefab(now, id),
                document.selection()));
  }
}
