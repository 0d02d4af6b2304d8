package dev.deckle.runtime.present.post;

import com.jme3.math.Matrix3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.shader.VarType;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.vision.Mixing;
import dev.deckle.shared.vision.Sight;
import org.jspecify.annotations.Nullable;

/**
 * The last thing drawn into a view, over its world, HUD and menus: it copies the finished picture
 * and draws it back corrected, or as another eye would see it. For plain sight it does nothing and
 * keeps no buffer.
 */
public final class SightFilter {
  private final Filter filter;
  private Sight sight = Sight.PLAIN;

  /** Views are filtered one after another, so both eyes share it. */
  private @Nullable Canvas copy;

  public SightFilter(Materials materials) {
    filter = new Filter(materials, "Sight");
  }

  public void use(Sight next) {
    if (next.equals(sight)) {
      return;
    }
    sight = next;
    set("Correction", sight.correction());
    set("First", sight.eye().first());
    set("Second", sight.eye().second());
    filter.material().setVector3("Divide", Jme.vector(sight.eye().divide()));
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
    int width = Math.max(1, port.getCamera().getWidth());
    int height = Math.max(1, port.getCamera().getHeight());
    if (copy == null || copy.width() != width || copy.height() != height) {
      dropCopy();
      copy = new Canvas(renderer, width, height, com.jme3.texture.Image.Format.RGB8);
    }
    // jME takes a window's size from the viewport.
    renderer.setViewPort(0, 0, width, height);
    renderer.clearClipRect();
    renderer.copyFrameBuffer(port.getOutputFrameBuffer(), copy.buffer(), true, false);
    filter.draw(renderManager, copy, port.getOutputFrameBuffer(), width, height);
  }

  private void dropCopy() {
    if (copy != null) {
      copy.dispose();
      copy = null;
    }
  }

  private void set(String name, Mixing mixing) {
    filter
        .material()
        .setParam(
            name,
            VarType.Matrix3,
            new Matrix3f()
                .setRow(0, Jme.vector(mixing.red()))
                .setRow(1, Jme.vector(mixing.green()))
                .setRow(2, Jme.vector(mixing.blue())));
  }
}
