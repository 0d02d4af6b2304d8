package dev.deckle.runtime.present.screen;

import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.List;

/** Draws a small screen at a point of a flat picture, over all the other screens. */
public final class Callout {
  /** A screen, and the point of the world that its middle is on. */
  public record Words(ShownScreen shown, Vec3 at) {}

  private final Geometry quad = new Geometry("callout", new Quad(1, 1));
  private final Sheet sheet = new Sheet();

  public Callout(Materials materials, ViewPort port) {
    quad.setMaterial(materials.create("Sprite"));
    quad.setQueueBucket(RenderQueue.Bucket.Gui);
    quad.setLocalTranslation(0, 0, 0.5f);
    hide();
    port.attachScene(quad);
  }

  public void hide() {
    quad.setCullHint(Spatial.CullHint.Always);
    quad.updateGeometricState();
  }

  /** {@code at} is in the camera's pixels, from the bottom left. */
  public void show(
      Renderer renderer,
      ShownScreen shown,
      Supplies supplies,
      Vec3 at,
      Camera camera,
      double textSize) {
    float width = Math.max(1, camera.getWidth());
    float height = Math.max(1, camera.getHeight());
    int across = (int) Math.ceil(shown.screen().width() * textSize * height / Screen.USUAL_HEIGHT);
    int down = (int) Math.ceil(shown.screen().height() * textSize * height / Screen.USUAL_HEIGHT);
    sheet.show(renderer, List.of(shown), supplies, across, down);

    float left = Math.round(at.x() - across / 2.0);
    float bottom = Math.round(at.y() - down / 2.0);
    quad.getMaterial().setTexture("Picture", sheet.texture());
    quad.getMaterial()
        .setVector4(
            "Box",
            new Vector4f(
                left / width, bottom / height, (left + across) / width, (bottom + down) / height));
    quad.setCullHint(Spatial.CullHint.Never);
    quad.updateGeometricState();
  }
}
