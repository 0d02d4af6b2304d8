package dev.deckle.runtime.present.screen;

import com.jme3.math.Matrix3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.shader.VarType;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.vision.Mixing;
import dev.deckle.shared.vision.Sight;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/**
 * The last thing drawn into a view, over its world, HUD and menus: it copies the finished picture
 * and draws it back corrected, or as another eye would see it. For plain sight it does nothing and
 * keeps no buffer.
 */
public final class SightFilter {
  private final Geometry quad = new Geometry("sight", new Quad(1, 1));
  private final com.jme3.material.Material material;
  private Sight sight = Sight.PLAIN;

  /** Views are filtered one after another, so both eyes share it. */
  private @Nullable FrameBuffer copy;

  public SightFilter(Materials materials) {
    material = materials.create("Sight");
    quad.setMaterial(material);
    quad.updateGeometricState();
  }

  public void use(Sight next) {
    if (next.equals(sight)) {
      return;
    }
    sight = next;
    material.setParam("Correction", VarType.Matrix3, matrix(sight.correction()));
    material.setParam("First", VarType.Matrix3, matrix(sight.eye().first()));
    material.setParam("Second", VarType.Matrix3, matrix(sight.eye().second()));
    material.setVector3("Divide", Jme.vector(sight.eye().divide()));
    if (sight.equals(Sight.PLAIN)) {
      dropCopy();
    }
  }

  /** Once all else has been drawn to the port's target. */
  public void apply(RenderManager renderManager, ViewPort port) {
    if (sight.equals(Sight.PLAIN)) {
      return;
    }
    Renderer renderer = renderManager.getRenderer();
    FrameBuffer out = port.getOutputFrameBuffer();
    FrameBuffer picture = copyFor(renderer, port.getCamera());
    renderer.clearClipRect();
    if (out == null) {
      renderer.setFrameBuffer(null);
      copyWindow(picture);
    } else {
      renderer.copyFrameBuffer(out, picture, true, false);
    }
    renderer.setFrameBuffer(out);
    renderer.setViewPort(0, 0, picture.getWidth(), picture.getHeight());
    renderManager.renderGeometry(quad);
  }

  /** A blit may refuse a multisampled window, whose format is the driver's choice. */
  private static void copyWindow(FrameBuffer into) {
    int bound = GL11.glGetInteger(GL11.GL_TEXTURE_BINDING_2D);
    GL11.glBindTexture(GL11.GL_TEXTURE_2D, into.getColorTarget().getTexture().getImage().getId());
    GL11.glCopyTexSubImage2D(GL11.GL_TEXTURE_2D, 0, 0, 0, 0, 0, into.getWidth(), into.getHeight());
    GL11.glBindTexture(GL11.GL_TEXTURE_2D, bound);
  }

  private FrameBuffer copyFor(Renderer renderer, Camera camera) {
    int width = Math.max(1, camera.getWidth());
    int height = Math.max(1, camera.getHeight());
    if (copy == null || copy.getWidth() != width || copy.getHeight() != height) {
      dropCopy();
      Texture2D texture = new Texture2D(width, height, com.jme3.texture.Image.Format.RGB8);
      copy = new FrameBuffer(width, height, 1);
      copy.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
      // This makes the texture, and keeps jME right about what is bound.
      renderer.setFrameBuffer(copy);
      material.setTexture("Picture", texture);
    }
    return copy;
  }

  private void dropCopy() {
    if (copy != null) {
      copy.getColorTarget().getTexture().getImage().dispose();
      copy.dispose();
      copy = null;
    }
  }

  private static Matrix3f matrix(Mixing mixing) {
    return new Matrix3f()
        .setRow(0, Jme.vector(mixing.red()))
        .setRow(1, Jme.vector(mixing.green()))
        .setRow(2, Jme.vector(mixing.blue()));
  }
}
