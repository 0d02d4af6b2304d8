package dev.deckle.studio.viewport;

import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.screen.LayerPainter;
import java.awt.image.BufferedImage;
import java.util.List;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** Shows a timeline's layers over the Scene view, painted by the game's own code. */
final class LayerPreview extends Region {
  private final ImageView view = new ImageView();
  private List<Layer> layers = List.of();

  LayerPreview() {
    setId("preview");
    setMouseTransparent(true);
    view.setManaged(false);
    getChildren().add(view);
    layoutBoundsProperty().addListener((property, old, now) -> paint());
  }

  void show(List<Layer> next) {
    if (!next.equals(layers)) {
      layers = next;
      paint();
    }
  }

  private void paint() {
    if (layers.isEmpty() || getWidth() < 1 || getHeight() < 1) {
      view.setImage(null);
      return;
    }
    double scale = getScene().getWindow().getOutputScaleX();
    BufferedImage picture =
        new BufferedImage(
            (int) (getWidth() * scale),
            (int) (getHeight() * scale),
            BufferedImage.TYPE_INT_ARGB_PRE);
    LayerPainter.paint(layers, picture);
    view.setImage(SwingFXUtils.toFXImage(picture, null));
    view.setFitWidth(getWidth());
    view.setFitHeight(getHeight());
  }
}
