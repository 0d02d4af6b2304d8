package dev.deckle.runtime.present.screen;

import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.screen.LayerPainter;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints layers into a texture, only when they change, and lays it over a view. */
public final class Overlay {
  private final Geometry quad = new Geometry("overlay", new Quad(1, 1));
  private final Material material;
  private BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE);
  private Texture2D texture = new Texture2D();
  private @Nullable List<Layer> painted;

  public Overlay(Materials materials, ViewPort port) {
    material = materials.create("Overlay");
    quad.setMaterial(material);
    quad.setQueueBucket(RenderQueue.Bucket.Gui);
    quad.setCullHint(Spatial.CullHint.Never);
    port.attachScene(quad);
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
  public void show(List<Layer> layers, @Nullable Vec3 blade, int width, int height) {
    if (painted == null || width != picture.getWidth() || height != picture.getHeight()) {
      picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
      texture = new Texture2D(Pixels.image(width, height, pixels()));
      material.setTexture("Picture", texture);
      material.setVector2("Size", new Vector2f(width, height));
      painted = List.of();
    }
    if (!layers.equals(painted)) {
      LayerPainter.paint(layers, picture);
      Pixels.put(pixels(), texture.getImage().getData(0));
      texture.getImage().setUpdateNeeded();
      painted = layers;
    }
    if (blade != null) {
      material.setVector2("Blade", new Vector2f((float) blade.x(), (float) blade.y()));
    }
    // A menu or an ending covers the view, and then a reticle would only be in the way.
    material.setFloat(
        "Reticle", blade == null || layers.stream().anyMatch(Layer.Tint.class::isInstance) ? 0 : 1);
    quad.updateGeometricState();
  }

  private int[] pixels() {
    return ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
  }
}
