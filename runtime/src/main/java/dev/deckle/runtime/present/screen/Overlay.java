package dev.deckle.runtime.present.screen;

import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints layers into a texture, only when they change, and lays it over a view. */
public final class Overlay {
  private final Geometry quad = new Geometry("overlay", new Quad(1, 1));
  private final Material material;
  private final Sheet sheet = new Sheet();

  public Overlay(Materials materials, ViewPort port) {
    material = materials.create("Overlay");
    quad.setMaterial(material);
    quad.setQueueBucket(RenderQueue.Bucket.Gui);
    quad.setCullHint(Spatial.CullHint.Never);
    port.attachScene(quad);
  }

  /** Until it is next shown. */
  public void hide() {
    quad.setCullHint(Spatial.CullHint.Always);
    quad.updateGeometricState();
  }

  /** What was last shown. */
  public ScreenPicture picture() {
    return sheet.picture();
  }

  public void setRing(@Nullable BrushRing ring) {
    Colour colour = ring == null ? Colour.BLACK : ring.colour();
    material.setVector4(
        "Ring",
        new Vector4f(
            colour.red() / 255f,
            colour.green() / 255f,
            colour.blue() / 255f,
            ring == null ? 0 : (float) ring.radius()));
  }

  /**
   * Moves the layers, and not the reticle, to the right and up by shares of the picture's height.
   */
  public void shift(Vec3 by) {
    material.setVector2("Shift", new Vector2f((float) by.x(), (float) by.y()));
  }

  /**
   * Shows layers at a size in pixels.
   *
   * @param blade the direction on the screen along which held scissors would cut, or zero; null
   *     where the player aims at nothing that is seen
   */
  public void show(
      Renderer renderer,
      List<Layer> layers,
      Supplies supplies,
      @Nullable Vec3 blade,
      int width,
      int height) {
    quad.setCullHint(Spatial.CullHint.Never);
    sheet.show(renderer, layers, supplies, width, height);
    material.setTexture("Picture", sheet.texture());
    material.setVector2("Size", new Vector2f(width, height));
    if (blade != null) {
      material.setVector2("Blade", new Vector2f((float) blade.x(), (float) blade.y()));
    }
    // A menu or an ending covers the view, and then a reticle would only be in the way.
    material.setFloat(
        "Reticle",
        blade == null
                || layers.stream()
                    .anyMatch(
                        layer ->
                            layer instanceof Layer.Tint
                                || (layer instanceof ShownScreen screen && screen.isMenu()))
            ? 0
            : 1);
    quad.updateGeometricState();
  }
}
