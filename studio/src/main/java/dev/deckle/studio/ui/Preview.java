package dev.deckle.studio.ui;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.image.ImageView;

/** A small picture, which arrives once it has been drawn in the background. */
public final class Preview extends ImageView {
  private static final ExecutorService PAINTER = Executors.newSingleThreadExecutor(Jobs::daemon);

  private volatile int latest;

  public Preview(double size) {
    setFitWidth(size);
    setFitHeight(size);
  }

  /** Asks for twice the size in pixels, which smooths its edges and suits a dense display. */
  public void show(IntFunction<Optional<BufferedImage>> draw) {
    int pixels = (int) (2 * getFitWidth());
    int request = latest + 1;
    latest = request;
    PAINTER.execute(
        () -> {
          if (request == latest) {
            draw.apply(pixels)
                .ifPresent(
                    picture ->
                        Platform.runLater(() -> setImage(SwingFXUtils.toFXImage(picture, null))));
          }
        });
  }
}
