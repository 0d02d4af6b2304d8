package dev.deckle.runtime.platform.vr;

import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL21;
import org.lwjgl.opengl.GL30;

/**
 * The buffers of one eye: several samples for each pixel, then one, and then a copy that is marked
 * as sRGB for the runtime.
 */
final class EyeTarget {
  private static final int SAMPLES = 4;

  private final RenderManager renderManager;
  private final ViewPort port;
  private final FrameBuffer drawn;
  private final FrameBuffer resolved;
  private final Texture2D picture;

  /**
   * The shaders encode their own output, so jME knows nothing of sRGB, and these two are made
   * without it.
   */
  private final int marked = GL11.glGenTextures();

  private final int markedBuffer = GL30.glGenFramebuffers();

  /** Asking OpenGL for a single number would make garbage. */
  private final int[] boundBuffer = {0};

  EyeTarget(RenderManager renderManager, int width, int height) {
    this.renderManager = renderManager;
    drawn = new FrameBuffer(width, height, SAMPLES);
    drawn.addColorTarget(
        FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.RGB8));
    drawn.setDepthTarget(
        FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.Depth));
    picture = new Texture2D(width, height, com.jme3.texture.Image.Format.RGB8);
    resolved = new FrameBuffer(width, height, 1);
    resolved.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(picture));
    renderManager.getRenderer().setFrameBuffer(resolved);

    int bound = GL11.glGetInteger(GL11.GL_TEXTURE_BINDING_2D);
    GL11.glBindTexture(GL11.GL_TEXTURE_2D, marked);
    GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, GL11.GL_LINEAR);
    GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL12.GL_TEXTURE_MAX_LEVEL, 0);
    GL11.glTexImage2D(
        GL11.GL_TEXTURE_2D,
        0,
        GL21.GL_SRGB8_ALPHA8,
        width,
        height,
        0,
        GL11.GL_RGBA,
        GL11.GL_UNSIGNED_BYTE,
        0L);
    GL11.glBindTexture(GL11.GL_TEXTURE_2D, bound);
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, markedBuffer);
    GL30.glFramebufferTexture2D(
        GL30.GL_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, GL11.GL_TEXTURE_2D, marked, 0);
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, resolved.getId());

    port = renderManager.createMainView("eye", new Camera(width, height));
    port.setClearFlags(true, true, true);
    port.setOutputFrameBuffer(drawn);
  }

  ViewPort port() {
    return port;
  }

  /** What {@link #finish} last made. */
  Texture2D picture() {
    return picture;
  }

  /** Returns the texture to submit. */
  int finish() {
    GL11.glGetIntegerv(GL30.GL_FRAMEBUFFER_BINDING, boundBuffer);
    copy(drawn.getId(), resolved.getId());
    copy(resolved.getId(), markedBuffer);
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, boundBuffer[0]);
    return marked;
  }

  void dispose() {
    renderManager.removeMainView(port);
    renderManager.getRenderer().setFrameBuffer(null);
    drawn.dispose();
    resolved.dispose();
    picture.getImage().dispose();
    GL30.glDeleteFramebuffers(markedBuffer);
    GL11.glDeleteTextures(marked);
  }

  private void copy(int from, int to) {
    int width = drawn.getWidth();
    int height = drawn.getHeight();
    GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, from);
    GL30.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, to);
    GL30.glBlitFramebuffer(
        0, 0, width, height, 0, 0, width, height, GL11.GL_COLOR_BUFFER_BIT, GL11.GL_NEAREST);
  }
}
