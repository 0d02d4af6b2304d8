package dev.deckle.runtime.present.post;

import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;

/** A texture that can be drawn into and then read by a shader. */
final class Canvas {
  private final FrameBuffer buffer;
  private final Texture2D texture;

  Canvas(Renderer renderer, int width, int height, com.jme3.texture.Image.Format format) {
    texture = new Texture2D(width, height, format);
    buffer = new FrameBuffer(width, height, 1);
    buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
    // jME loses track of what is bound if a buffer's first use is a copy.
    FrameBuffer bound = renderer.getCurrentFrameBuffer();
    renderer.setFrameBuffer(buffer);
    renderer.setFrameBuffer(bound);
    texture.setMinFilter(com.jme3.texture.Texture.MinFilter.BilinearNoMipMaps);
    texture.setMagFilter(com.jme3.texture.Texture.MagFilter.Bilinear);
  }

  FrameBuffer buffer() {
    return buffer;
  }

  Texture2D texture() {
    return texture;
  }

  int width() {
    return buffer.getWidth();
  }

  int height() {
    return buffer.getHeight();
  }

  void dispose() {
    buffer.dispose();
    texture.getImage().dispose();
  }
}
