package dev.deckle.runtime.present.post;

import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Quality;
import org.jspecify.annotations.Nullable;

/** Takes the picture of one view, and gives it back sharpened, with its bloom, and graded. */
public final class Darkroom {
  private final Filter plain;
  private final Filter finish;
  private final Bloom bloom;
  private Filters filters = new Filters();
  private double sharpness;
  private boolean blooms;
  private @Nullable Canvas picture;

  public Darkroom(Materials materials) {
    plain = new Filter(materials, "Finish");
    finish = new Filter(materials, "Finish");
    bloom = new Bloom(materials);
  }

  /** {@code sharpening} is the share of it that the player wants. */
  public void set(Filters next, Quality quality, double sharpening) {
    filters = next;
    sharpness = next.sharpen() ? Numbers.clamp(next.sharpness(), 0, 1) * sharpening : 0;
    blooms = next.bloom() > 0 && quality != Quality.LOW;
  }

  /** Whether {@link #develop} would change anything. */
  public boolean hasWork() {
    return sharpness > 0 || blooms || filters.isGraded();
  }

  /**
   * Filters what has been drawn into the bound buffer, and leaves {@code to} bound. That may be the
   * same one, or null for the window.
   */
  public void develop(RenderManager renderManager, Camera view, @Nullable FrameBuffer to) {
    Canvas taken = take(renderManager.getRenderer(), view);
    com.jme3.material.Material material = finish.material();
    material.setBoolean("Sharpens", sharpness > 0);
    material.setFloat("Sharpness", (float) sharpness);
    material.setTexture("Glow", blooms ? bloom.of(renderManager, taken, filters).texture() : null);
    material.setFloat("Bloom", (float) filters.bloom());
    material.setBoolean("Grades", filters.isGraded());
    material.setVector3("Gain", Jme.vector(filters.gain()));
    material.setFloat("Contrast", (float) Math.max(0.01, filters.contrast()));
    material.setFloat("Saturation", (float) Math.max(0, filters.saturation()));
    finish.draw(renderManager, taken, to, view.getWidth(), view.getHeight());
  }

  /**
   * As {@link #develop}, with no filter. Not every driver can resolve samples straight into a
   * window.
   */
  public void copy(RenderManager renderManager, Camera view, @Nullable FrameBuffer to) {
    plain.draw(
        renderManager,
        take(renderManager.getRenderer(), view),
        to,
        view.getWidth(),
        view.getHeight());
  }

  private Canvas take(Renderer renderer, Camera view) {
    if (picture == null
        || picture.width() != view.getWidth()
        || picture.height() != view.getHeight()) {
      dispose();
      picture =
          new Canvas(
              renderer, view.getWidth(), view.getHeight(), com.jme3.texture.Image.Format.RGB8);
    }
    renderer.copyFrameBuffer(renderer.getCurrentFrameBuffer(), picture.buffer(), true, false);
    return picture;
  }

  /** Frees its buffers, until it is next used. */
  public void dispose() {
    if (picture != null) {
      picture.dispose();
      picture = null;
    }
    bloom.dispose();
  }
}
