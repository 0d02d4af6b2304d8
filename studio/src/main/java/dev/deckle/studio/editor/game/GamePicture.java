package dev.deckle.studio.editor.game;

import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.studio.play.LivePlayer;
import java.nio.ByteBuffer;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** The player's newest frame. */
public final class GamePicture extends ImageView {
  private @Nullable PixelBuffer<ByteBuffer> pixels;

  public GamePicture(String id) {
    setId(id);
    setManaged(false);
  }

  void show(FromPlayer.Frame frame, LivePlayer player) {
    if (pixels == null
        || pixels.getWidth() != frame.width()
        || pixels.getHeight() != frame.height()) {
      pixels =
          new PixelBuffer<>(
              frame.width(),
              frame.height(),
              ByteBuffer.allocate(4 * frame.width() * frame.height()),
              PixelFormat.getByteBgraPreInstance());
      setImage(new WritableImage(pixels));
    }
    pixels.updateBuffer(
        buffer -> {
          player.take(frame, buffer.getBuffer());
          return new Rectangle2D(0, 0, frame.width(), frame.height());
        });
  }
}
