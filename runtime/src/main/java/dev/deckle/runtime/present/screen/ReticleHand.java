package dev.deckle.runtime.present.screen;

import com.jme3.material.Material;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.reticle.Gesture;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.text.Recently;
import java.util.Optional;

/** Draws the hand that the reticle has become, under the screens. */
public final class ReticleHand {
  /** What a texture was drawn from. */
  private record Drawing(Gesture gesture, Optional<Picture> own, int pixels) {}

  private static final int MOST_KEPT = 32;

  private final Geometry quad = new Geometry("hand", new Quad(1, 1));
  private final Material material;
  private final Recently<Drawing, Texture2D> drawn = new Recently<>(MOST_KEPT, texture -> 1);

  public ReticleHand(Materials materials, ViewPort port) {
    material = materials.create("Sprite");
    quad.setMaterial(material);
    quad.setQueueBucket(RenderQueue.Bucket.Gui);
    quad.setLocalTranslation(0, 0, -0.5f);
    hide();
    port.attachScene(quad);
  }

  public void hide() {
    quad.setCullHint(Spatial.CullHint.Always);
    quad.updateGeometricState();
  }

  /** {@code at} is in the camera's pixels, from the bottom left. */
  public void show(Gesture gesture, Wardrobe wardrobe, Vec3 at, Camera camera) {
    float width = Math.max(1, camera.getWidth());
    float height = Math.max(1, camera.getHeight());
    int half =
        Math.max(
            1, (int) Math.round(gesture.style().handSize() * height / Screen.USUAL_HEIGHT / 2));
    material.setTexture(
        "Picture",
        drawn.get(
            new Drawing(gesture, gesture.picture(wardrobe), 2 * half),
            () ->
                new Texture2D(
                    Pixels.image(
                        2 * half,
                        2 * half,
                        ScreenPicture.pixels(gesture.draw(wardrobe, 2 * half))))));
    float x = Math.round(at.x());
    float y = Math.round(at.y());
    material.setVector4(
        "Box",
        new Vector4f(
            (x - half) / width, (y - half) / height, (x + half) / width, (y + half) / height));
    quad.setCullHint(Spatial.CullHint.Never);
    quad.updateGeometricState();
  }
}
