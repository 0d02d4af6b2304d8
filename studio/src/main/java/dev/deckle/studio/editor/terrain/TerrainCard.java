package dev.deckle.studio.editor.terrain;

import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Leads from a selected terrain, or from an object that lays one, to its editor. */
public final class TerrainCard extends HBox {
  public TerrainCard(Document document, Consumer<Id> open) {
    getChildren()
        .add(
            Controls.button(
                "Edit the terrain",
                MaterialDesignT.TERRAIN,
                "Shape it and strew it, with a preview at any distance.",
                () -> laid(document).ifPresent(terrain -> open.accept(terrain.id()))));
    document.watch(() -> Controls.show(this, laid(document).isPresent()));
  }

  static Optional<Terrain> laid(Document document) {
    return document.selected(SceneObject.class).stream()
        .flatMap(object -> object.component(Landscape.class).stream())
        .flatMap(landscape -> document.project().find(landscape.terrain(), Terrain.class).stream())
        .findFirst();
  }
}
