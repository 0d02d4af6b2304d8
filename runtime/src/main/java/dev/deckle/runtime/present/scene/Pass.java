package dev.deckle.runtime.present.scene;

import static java.util.Objects.requireNonNull;

import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import org.jspecify.annotations.Nullable;

/** Something that is drawn for one view, before its world or after it. */
abstract class Pass implements SceneProcessor {
  private @Nullable RenderManager renderManager;

  protected final RenderManager renderManager() {
    return requireNonNull(renderManager);
  }

  @Override
  public final void initialize(RenderManager manager, ViewPort port) {
    renderManager = manager;
  }

  @Override
  public final boolean isInitialized() {
    return renderManager != null;
  }

  /** The target has been cleared, and the world is yet to be drawn. */
  @Override
  public void postQueue(RenderQueue queue) {}

  /** The world has been drawn into {@code out}, which is null for a window. */
  @Override
  public void postFrame(@Nullable FrameBuffer out) {}

  @Override
  public void cleanup() {}

  @Override
  public final void reshape(ViewPort port, int width, int height) {}

  @Override
  public final void preFrame(float seconds) {}

  @Override
  public final void setProfiler(AppProfiler profiler) {}
}
