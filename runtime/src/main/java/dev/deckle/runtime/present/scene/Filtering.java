package dev.deckle.runtime.present.scene;

import com.jme3.renderer.Camera;
import com.jme3.renderer.Limits;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.post.Darkroom;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Quality;
import org.jspecify.annotations.Nullable;

/**
 * Anti-aliases and filters the world in one view. A target with one sample a pixel, as a window's,
 * is stood in for by a buffer with several, so that the quality can change while the game runs.
 */
final class Filtering extends Pass {
  private final ViewPort port;
  private final Darkroom darkroom;
  private int samples = 1;
  private @Nullable FrameBuffer standIn;
  private boolean standingIn;

  Filtering(Materials materials, ViewPort port) {
    this.port = port;
    darkroom = new Darkroom(materials);
  }

  void set(Filters filters, Quality quality, double sharpening) {
    darkroom.set(filters, quality, sharpening);
    samples =
        switch (quality) {
          case LOW -> 1;
          case MEDIUM -> 4;
          case HIGH -> 8;
        };
  }

  /** Comes before all else that is drawn for the view. */
  Pass start() {
    return new Pass() {
      @Override
      public void postQueue(RenderQueue queue) {
        FrameBuffer out = port.getOutputFrameBuffer();
        standingIn = samples > 1 && (out == null || out.getSamples() <= 1);
        if (standingIn) {
          Renderer renderer = renderManager().getRenderer();
          renderer.setFrameBuffer(standInFor(renderer, port.getCamera()));
          renderer.clearBuffers(true, true, false);
        }
      }
    };
  }

  /**
   * Hands and panels come after the filters, and need the world's depth. With none, the stand-in is
   * done with here.
   */
  @Override
  public void postFrame(@Nullable FrameBuffer out) {
    standingIn &=
        !darkroom.hasWork() || !port.getQueue().isQueueEmpty(RenderQueue.Bucket.Translucent);
    if (darkroom.hasWork()) {
      darkroom.develop(renderManager(), port.getCamera(), standingIn ? standIn : out);
    }
  }

  /** Comes after all else, and leaves the picture in the view's own target. */
  Pass end() {
    return new Pass() {
      @Override
      public void postFrame(@Nullable FrameBuffer out) {
        if (standingIn) {
          renderManager().renderTranslucentQueue(port);
          darkroom.copy(renderManager(), port.getCamera(), out);
        }
      }
    };
  }

  private FrameBuffer standInFor(Renderer renderer, Camera camera) {
    int possible =
        Math.max(
            1, Math.min(samples, renderer.getLimits().getOrDefault(Limits.FrameBufferSamples, 1)));
    if (standIn == null
        || standIn.getWidth() != camera.getWidth()
        || standIn.getHeight() != camera.getHeight()
        || standIn.getSamples() != possible) {
      cleanup();
      standIn = new FrameBuffer(camera.getWidth(), camera.getHeight(), possible);
      standIn.addColorTarget(
          FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.RGB8));
      standIn.setDepthTarget(
          FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.Depth));
    }
    return standIn;
  }

  @Override
  public void cleanup() {
    darkroom.dispose();
    if (standIn != null) {
      standIn.dispose();
      standIn = null;
    }
  }
}
