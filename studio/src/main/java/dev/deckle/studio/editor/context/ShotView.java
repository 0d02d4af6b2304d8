package dev.deckle.studio.editor.context;

import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.ui.Controls;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * Shows a picture of a screen pixel for pixel, with the string's widget outlined, and in red
 * whatever does not fit.
 */
final class ShotView extends Region {
  static final double ASPECT = 16 / 9.0;

  private final ImageView image = new ImageView();
  private final Group outlines = new Group();
  private final Group picture = new Group(image, outlines);

  ShotView() {
    Controls.styled(this, "shot");
    picture.setManaged(false);
    picture.setAutoSizeChildren(false);
    getChildren().add(picture);
  }

  /** How many of the display's pixels there are to one of the studio's. */
  static double density(Node node) {
    return node.getScene() == null || node.getScene().getWindow() == null
        ? 1
        : node.getScene().getWindow().getOutputScaleX();
  }

  void show(@Nullable Shot shot) {
    image.setImage(shot == null ? null : shot.image());
    outlines.getChildren().clear();
    if (shot != null) {
      double density = density(this);
      image.setFitWidth(shot.image().getWidth() / density);
      image.setFitHeight(shot.image().getHeight() / density);
      picture.setClip(new Rectangle(image.getFitWidth(), image.getFitHeight()));
      shot.carriers().stream()
          .filter(box -> !shot.spills().contains(box))
          .forEach(box -> outline(box, density, "carrier"));
      shot.spills().forEach(box -> outline(box, density, "spill"));
    }
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    picture.setLayoutX(snapPositionX((getWidth() - image.getFitWidth()) / 2));
    picture.setLayoutY(snapPositionY((getHeight() - image.getFitHeight()) / 2));
  }

  private void outline(Rect box, double density, String style) {
    outlines
        .getChildren()
        .add(
            Controls.styled(
                new Rectangle(
                    Math.floor(box.x() / density) - 1,
                    Math.floor(box.y() / density) - 1,
                    Math.ceil(box.width() / density) + 3,
                    Math.ceil(box.height() / density) + 3),
                style));
  }
}
