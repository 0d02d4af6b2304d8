package dev.deckle.studio.viewport;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Preview;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Asks which of the project's textures is to become a character. */
final class PictureSheet {
  private static final double SIDE = 160;

  private PictureSheet() {}

  static void ask(Workbench workbench, Consumer<Texture> then) {
    List<Texture> textures = workbench.project().all(Texture.class);
    if (textures.isEmpty()) {
      workbench
          .sheets()
          .tell(
              "There is no picture yet",
              "Drop a PNG on the window, or use Import among the assets. Its see-through parts will give the character its shape.");
      return;
    }
    Wardrobe wardrobe = new Wardrobe(workbench.project(), workbench.document().folder().models());
    ObjectProperty<Texture> chosen = new SimpleObjectProperty<>(textures.get(0));
    Chooser<Texture> list = new Chooser<>(chosen::set);
    list.setId("character-picture");
    list.setMaxWidth(Double.MAX_VALUE);
    list.show(textures, Texture::name, chosen.get());
    Preview preview = new Preview(SIDE);
    preview.setPreserveRatio(true);
    chosen.subscribe(
        texture ->
            preview.show(
                pixels -> wardrobe.picture(texture).flatMap(found -> found.decode(pixels))));
    StackPane frame = new StackPane(preview);
    frame.setMinHeight(SIDE);
    workbench
        .sheets()
        .show(
            "Character from a picture",
            new VBox(
                8,
                list,
                frame,
                Controls.note("Its see-through parts give the character its shape.")),
            new Sheets.Answer("Make", () -> then.accept(chosen.get())),
            Sheets.CANCEL);
  }
}
