package dev.deckle.runtime.present.post;

import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.FrameBuffer;
import dev.deckle.runtime.present.material.Materials;
import org.jspecify.annotations.Nullable;

/** A shader that is run over every pixel of a target. */
final class Filter {
  private final Geometry quad = new Geometry("filter", new Quad(1, 1));

  Filter(Materials materials, String definition) {
    quad.setMaterial(materials.create(definition));
    material().setVector4("Box", new Vector4f(0, 0, 1, 1));
    quad.updateGeometricState();
  }

  com.jme3.material.Material material() {
    return quad.getMaterial();
  }

  /** A null target is the window. */
  void draw(
      RenderManager renderManager, Canvas from, @Nullable FrameBuffer to, int width, int height) {
    material().setTexture("Picture", from.texture());
    renderManager.getRenderer().setFrameBuffer(to);
    renderManager.getRenderer().setViewPort(0, 0, width, height);
    renderManager.getRenderer().clearClipRect();
    renderManager.renderGeometry(quad);
  }

  void draw(RenderManager renderManager, Canvas from, Canvas to) {
    draw(renderManager, from, to.buffer(), to.width(), to.height());
  }
}
