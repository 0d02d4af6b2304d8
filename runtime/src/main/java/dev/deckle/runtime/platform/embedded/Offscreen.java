package dev.deckle.runtime.platform.embedded;

import com.jme3.app.LegacyApplication;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import dev.deckle.shared.protocol.ToPlayer;
import java.nio.ByteBuffer;
import java.util.List;

/** The buffers that frames are drawn into, at the size of the Game view. */
final class Offscreen {
  private final LegacyApplication engine;
  private final FrameBuffer drawn;

  /** Pixels cannot be read from a buffer that has several samples for each. */
  private final FrameBuffer resolved;

  Offscreen(LegacyApplication engine, List<ViewPort> ports, int width, int height, int samples) {
    this.engine = engine;
    drawn = new FrameBuffer(width, height, samples);
    drawn.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGB8));
    drawn.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth));
    resolved = samples == 1 ? drawn : new FrameBuffer(width, height, 1);
    if (samples > 1) {
      resolved.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGB8));
    }
    // jME loses track of what is bound if a buffer's first use is a copy, and that frame reads
    // blank.
    engine.getRenderer().setFrameBuffer(resolved);
    for (ViewPort port : ports) {
      port.setOutputFrameBuffer(drawn);
      port.getCamera().resize(width, height, false);
    }
  }

  boolean fits(ToPlayer.Size size) {
    return drawn.getWidth() == size.width() && drawn.getHeight() == size.height();
  }

  void readInto(ByteBuffer pixels) {
    Renderer renderer = engine.getRenderer();
    if (drawn.getSamples() > 1) {
      renderer.copyFrameBuffer(drawn, resolved, true, false);
    }
    renderer.readFrameBufferWithFormat(resolved, pixels.clear(), Image.Format.BGRA8);
    // Frees what earlier levels and sizes left on the graphics card.
    renderer.postFrame();
  }

  void dispose() {
    drawn.dispose();
    if (drawn.getSamples() > 1) {
      resolved.dispose();
    }
  }
}
