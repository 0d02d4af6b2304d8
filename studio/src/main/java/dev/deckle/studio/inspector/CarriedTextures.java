package dev.deckle.studio.inspector;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Preview;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/**
 * The extra textures that a surface has from its model's file, as small pictures with their names.
 */
final class CarriedTextures extends FlowPane {
  private static final double SIDE = 56;
  private static final double WIDTH = 68;

  CarriedTextures(Map<String, Picture> pictures) {
    super(4, 4);
    setPrefWrapLength(2 * WIDTH);
    pictures.forEach(
        (name, picture) -> {
          Preview preview = new Preview(SIDE);
          preview.show(pixels -> Thumbnail.of(picture, pixels));
          Label tile =
              Controls.tip(
                  Controls.note(name), "From the model's file. " + ExtraTexturesCard.about(name));
          tile.setGraphic(preview);
          tile.setContentDisplay(ContentDisplay.TOP);
          tile.setAlignment(Pos.TOP_CENTER);
          tile.setTextAlignment(javafx.scene.text.TextAlignment.CENTER);
          tile.setPrefWidth(WIDTH);
          getChildren().add(tile);
        });
    setRowValignment(javafx.geometry.VPos.TOP);
  }
}
