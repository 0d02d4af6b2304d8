package dev.deckle.runtime.present.screen;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import java.util.List;

/** Layers in a texture. Only what changes is painted again, and sent to the graphics card. */
final class Sheet {
  private final ScreenPicture picture = new ScreenPicture();
  private final Texture2D texture = new Texture2D();

  Texture2D texture() {
    return texture;
  }

  ScreenPicture picture() {
    return picture;
  }

  /** The size is in pixels. */
  void show(
      Renderer renderer, List<? extends Layer> layers, Supplies supplies, int width, int height) {
    List<Rect> patches = picture.show(layers, supplies, width, height);
    int[] pixels = ScreenPicture.pixels(picture.image());
    com.jme3.texture.Image image = texture.getImage();
    if (image == null || image.getWidth() != width || image.getHeight() != height) {
      dispose(renderer);
      texture.setImage(Pixels.image(width, height, pixels));
      return;
    }
    for (Rect patch : patches) {
      int top = (int) patch.y();
      int rows = (int) patch.height();
      image.getData(0).clear().asIntBuffer().put(top * width, pixels, top * width, rows * width);
      if (renderer instanceof GLRenderer card
          && !image.isUpdateNeeded()
          && !texture.getMinFilter().usesMipMapLevels()) {
        card.modifyTexture(
            texture, image, (int) patch.x(), top, (int) patch.x(), top, (int) patch.width(), rows);
      } else {
        image.setUpdateNeeded();
      }
    }
  }

  void dispose(Renderer renderer) {
    if (texture.getImage() != null) {
      renderer.deleteImage(texture.getImage());
    }
  }
}
