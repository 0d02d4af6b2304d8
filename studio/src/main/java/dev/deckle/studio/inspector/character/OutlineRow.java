package dev.deckle.studio.inspector.character;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Says what outline one character has, and opens its editor. */
public final class OutlineRow extends VBox {
  private final Workbench workbench;
  private final Id character;
  private final Label summary = Controls.note("");
  private final Button forget;

  public OutlineRow(Workbench workbench, Id character) {
    super(4);
    this.workbench = workbench;
    this.character = character;
    Button edit =
        Controls.button(
            "Edit the outline…",
            MaterialDesignV.VECTOR_POLYGON,
            "Trace and change the shape that it links and collides by.",
            () -> subject().ifPresent(object -> OutlineSheet.open(workbench, object)));
    edit.setId("edit-outline");
    forget =
        Controls.iconButton(
            MaterialDesignD.DELETE_OUTLINE,
            "Remove the outline, and wrap it in film",
            () ->
                subject()
                    .ifPresent(
                        object ->
                            OutlineSheet.store(
                                workbench.document(), object, "Remove the outline", List.of())));
    getChildren().addAll(Controls.row(edit, Controls.spring(), forget), summary);
  }

  public void refresh() {
    int corners =
        subject()
            .flatMap(object -> object.component(Linkable.class))
            .map(settings -> settings.outline().size())
            .orElse(0);
    summary.setText(
        corners == 0
            ? "It is wrapped in film, so nothing fits into its hollows."
            : "Its outline has " + Words.count(corners, "corner") + ".");
    Controls.show(forget, corners > 0);
  }

  private Optional<SceneObject> subject() {
    return workbench
        .project()
        .find(character, SceneObject.class)
        .filter(object -> object.has(Linkable.class));
  }
}
