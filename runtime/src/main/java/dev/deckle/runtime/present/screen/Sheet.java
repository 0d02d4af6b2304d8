package dev.deckle.runtime.present.screen;

import com.jme3.renderer.Renderer;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import java.awt.image.BufferedImage;
import java.util.List;

/** Layers in a texture, which is painted and sent to the graphics card only when they change. */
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
    BufferedImage before = picture.image();
    List<Rect> patches = picture.show(layers, supplies, width, height);
    int[] pixels = ScreenPicture.pixels(picture.image());
    if (texture.getImage() == null || before != picture.image()) {
      if (texture.getImage() != null) {
        renderer.deleteImage(texture.getImage());
      }
      texture.setImage(Pixels.image(width, height, pixels));
    } else if (!patches.isEmpty()) {
      Pixels.put(pixels, texture.getImage().getData(0));
      texture.getImage().setUpdateNeeded();
    }
  }
}
