package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.CrashLog;
import dev.deckle.shared.material.Finish;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Theme;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import org.jspecify.annotations.Nullable;

/** Turns finishes into JavaFX materials. Their pictures arrive once decoded in the background. */
final class FxMaterials {
  /** Along either side, in pixels. The game draws the whole picture. */
  private static final int LARGEST = 2048;

  /** Each colour of a glow needs a picture of its own, so these are small. */
  private static final int LARGEST_GLOW = 256;

  private record Cut(Picture picture, boolean cutOut) {}

  private record Key(Finish finish, @Nullable Image palette) {}

  private final Recent<Cut, CompletableFuture<Optional<Image>>> images = new Recent<>(256);
  private final Recent<Key, PhongMaterial> materials = new Recent<>(1024);

  /** {@code palette} holds the vertex colours of a section that has no texture. */
  PhongMaterial of(Finish finish, @Nullable Image palette) {
    return materials.get(new Key(finish, palette), this::make);
  }

  private PhongMaterial make(Key key) {
    Finish finish = key.finish;
    PhongMaterial material =
        new PhongMaterial(Theme.colour(finish.colour()), key.palette, null, null, null);
    if (finish.shine() > 0) {
      material.setSpecularColor(Color.gray(finish.shine()));
      material.setSpecularPower(finish.sharpness());
    }
    if (finish.texture() == null) {
      glow(material, finish, null);
    } else {
      CompletableFuture<Optional<Image>> decoding =
          images.get(
              new Cut(finish.texture(), finish.cutOut()),
              cut -> CompletableFuture.supplyAsync(() -> decode(cut), Jobs::inBackground));
      // One that is ready is put on at once, so that an edit does not flicker.
      Executor when = decoding.isDone() ? Runnable::run : Platform::runLater;
      decoding
          .thenAcceptAsync(
              decoded ->
                  decoded.ifPresent(
                      image -> {
                        material.setDiffuseMap(image);
                        glow(material, finish, image);
                      }),
              when)
          .exceptionally(
              failure -> {
                CrashLog.report("studio", failure);
                return null;
              });
    }
    return material;
  }

  /** JavaFX would blend by alpha, but in the game a pixel is either solid or a hole. */
  private static Optional<Image> decode(Cut cut) {
    return cut.picture
        .decode(LARGEST)
        .map(
            picture -> {
              int width = picture.getWidth();
              int height = picture.getHeight();
              int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
              Arrays.setAll(
                  pixels, i -> cut.cutOut && pixels[i] >>> 24 < 128 ? 0 : pixels[i] | 0xff000000);
              WritableImage image = new WritableImage(width, height);
              image
                  .getPixelWriter()
                  .setPixels(
                      0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
              return image;
            });
  }

  /** JavaFX adds a glow to encoded colours, where half as much looks the same as in the game. */
  private static void glow(PhongMaterial material, Finish finish, @Nullable Image texture) {
    if (finish.glow() == 0) {
      return;
    }
    int side = texture == null ? 1 : LARGEST_GLOW;
    Color strength = Color.BLACK.interpolate(Theme.colour(finish.colour()), finish.glow() / 2);
    WritableImage map = new WritableImage(side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        Color texel =
            texture == null
                ? Color.WHITE
                : texture
                    .getPixelReader()
                    .getColor(
                        (int) (x * texture.getWidth() / side),
                        (int) (y * texture.getHeight() / side));
        map.getPixelWriter()
            .setColor(
                x,
                y,
                Color.color(
                    texel.getRed() * strength.getRed(),
                    texel.getGreen() * strength.getGreen(),
                    texel.getBlue() * strength.getBlue()));
      }
    }
    material.setSelfIlluminationMap(map);
  }
}
