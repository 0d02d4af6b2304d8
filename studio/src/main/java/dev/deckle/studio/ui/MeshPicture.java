package dev.deckle.studio.ui;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.studio.tool.Thumbnail;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.image.ImageView;

/** A picture of a mesh, which arrives once it has been drawn in the background. */
public final class MeshPicture extends ImageView {
  private static final ExecutorService PAINTER = Executors.newSingleThreadExecutor(Jobs::daemon);

  public MeshPicture(double size) {
    setFitWidth(size);
    setFitHeight(size);
  }

  /** Drawn at twice the size, which smooths its edges and suits a dense display. */
  public void show(Supplier<Optional<Mesh>> mesh) {
    int pixels = (int) (2 * getFitWidth());
    PAINTER.execute(
        () ->
            mesh.get()
                .map(found -> Thumbnail.of(found, pixels))
                .ifPresent(
                    picture ->
                        Platform.runLater(() -> setImage(SwingFXUtils.toFXImage(picture, null)))));
  }
}
