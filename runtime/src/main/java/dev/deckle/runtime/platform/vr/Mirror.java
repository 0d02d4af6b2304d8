package dev.deckle.runtime.platform.vr;

import com.jme3.app.LegacyApplication;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.Lens;
import dev.deckle.shared.math.Numbers;

/** Fills the window with the middle of what one eye sees, for whoever is watching. */
final class Mirror {
  /** How much of the picture is shown at most. The rest is mostly outside the lens. */
  private static final float SHOWN = 0.85f;

  private final Geometry quad = new Geometry("mirror", new Quad(1, 1));
  private final Vector4f part = new Vector4f();
  private final LegacyApplication engine;
  private final com.jme3.texture.Image picture;

  Mirror(LegacyApplication engine, Texture2D eye) {
    this.engine = engine;
    picture = eye.getImage();
    // Attaching it to a buffer has left it unfiltered.
    eye.setMinFilter(com.jme3.texture.Texture.MinFilter.BilinearNoMipMaps);
    eye.setMagFilter(com.jme3.texture.Texture.MagFilter.Bilinear);
    com.jme3.material.Material material = new Materials(engine.getAssetManager()).create("Mirror");
    material.setTexture("Picture", eye);
    material.setVector4("Box", new Vector4f(0, 0, 1, 1));
    material.setVector4("Part", part);
    quad.setMaterial(material);
    quad.updateGeometricState();
  }

  void draw(Lens lens) {
    Camera window = engine.getCamera();
    float across = (float) window.getWidth() / picture.getWidth();
    float up = (float) window.getHeight() / picture.getHeight();
    float half = SHOWN / 2 / Math.max(1e-6f, Math.max(across, up));
    float x = middle(lens.left(), lens.right(), across * half);
    float y = middle(lens.bottom(), lens.top(), up * half);
    part.set(x - across * half, y - up * half, x + across * half, y + up * half);
    engine.getRenderer().setFrameBuffer(null);
    engine.getRenderManager().setCamera(window, false);
    engine.getRenderManager().renderGeometry(quad);
  }

  /**
   * Straight ahead is not the picture's middle. It is kept as near to the window's as there is room
   * for.
   */
  private static float middle(double from, double to, float half) {
    return (float) Numbers.clamp(from / (from - to), half, 1 - half);
  }
}
