package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.renderer.ViewPort;
import com.jme3.system.JmeContext;
import com.jme3.texture.FrameBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** OpenGL in the test's own JVM, which takes pictures of games. */
final class Darkroom extends Engine {
  static final Lens LENS = new Lens(Pose.ORIGIN, -0.5, 0.5, -0.5, 0.5, List.of());
  private final CountDownLatch ready = new CountDownLatch(1);

  Darkroom() throws InterruptedException {
    super("Darkroom");
    settings.setResolution(16, 16);
    settings.setFrameRate(200);
    setPauseOnLostFocus(false);
    start(JmeContext.Type.OffscreenSurface);
    assertThat(ready.await(60, TimeUnit.SECONDS)).as("OpenGL has started").isTrue();
  }

  @Override
  public void initialize() {
    super.initialize();
    ready.countDown();
  }

  BufferedImage photograph(Game game, Wardrobe wardrobe, Pose head, int side) throws Exception {
    return enqueue(
            () -> {
              FrameBuffer target = new FrameBuffer(side, side, 1);
              target.addColorTarget(
                  FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.RGB8));
              target.setDepthTarget(
                  FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.Depth));
              ViewPort port = new ViewPort("photograph", new com.jme3.renderer.Camera(side, side));
              port.setClearFlags(true, true, true);
              port.setOutputFrameBuffer(target);
              new Scenery(
                      game.sky(),
                      new Materials(assetManager),
                      wardrobe,
                      List.of(new View(port, LENS)))
                  .prepare(
                      renderManager,
                      game,
                      1,
                      InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), false),
                      null,
                      head);
              renderManager.renderViewPort(port, 0);
              ByteBuffer bytes =
                  BufferUtils.createByteBuffer(4 * side * side).order(ByteOrder.LITTLE_ENDIAN);
              renderer.readFrameBufferWithFormat(
                  target, bytes, com.jme3.texture.Image.Format.BGRA8);
              BufferedImage picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
              for (int i = 0; i < side * side; i++) {
                picture.setRGB(i % side, side - 1 - i / side, bytes.getInt(4 * i));
              }
              return picture;
            })
        .get(60, TimeUnit.SECONDS);
  }
}
