package dev.deckle.runtime.platform.embedded;

import com.jme3.app.LegacyApplication;
import com.jme3.renderer.ViewPort;
import com.jme3.system.JmeContext;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.project.Project;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Takes pictures through real OpenGL, in one context that all the tests of a JVM share. */
public final class Photographer extends Engine {
  private static Photographer shared;
  private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
  private final CompletableFuture<Void> failure = new CompletableFuture<>();

  private Photographer() {
    super("Photographer");
    settings.setResolution(16, 16);
    settings.setUseInput(false);
    Thread thread =
        new Thread(
            () -> {
              try {
                runUntilStopped(JmeContext.Type.OffscreenSurface);
              } catch (RuntimeException cause) {
                failure.completeExceptionally(cause);
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void update() {
    super.update();
    try {
      jobs.take().run();
    } catch (InterruptedException stopped) {
      stop();
    }
  }

  /**
   * What some work on OpenGL's thread leaves in the engine's two view ports, which are empty and of
   * this size.
   */
  public static synchronized BufferedImage picture(
      int width, int height, Consumer<LegacyApplication> work) {
    shared = shared == null ? new Photographer() : shared;
    return (BufferedImage)
        CompletableFuture.anyOf(
                shared.failure,
                CompletableFuture.supplyAsync(
                    () -> shared.take(width, height, work), shared.jobs::add))
            .join();
  }

  /** A frame of a project's first level, as the player draws it. */
  public static BufferedImage picture(
      ProjectFolder folder, Project project, PlayerSettings chosen, int width, int height) {
    return picture(
        width,
        height,
        engine -> {
          Run run =
              new Run(
                  project,
                  folder.models(),
                  Start.fresh(project.settings().firstLevel().id(), "en"));
          run.choose(chosen);
          Playback playback = new Playback(run, new Speakers(folder.models(), () -> {}));
          playback.tick();
          playback.tick();
          new Display(engine, playback.game(), folder.models()).draw(playback, playback.layers());
          playback.close();
        });
  }

  private BufferedImage take(int width, int height, Consumer<LegacyApplication> work) {
    List<ViewPort> ports = List.of(getViewPort(), getGuiViewPort());
    Offscreen offscreen = new Offscreen(this, ports, width, height, 1);
    try {
      work.accept(this);
      ByteBuffer bytes =
          BufferUtils.createByteBuffer(4 * width * height).order(ByteOrder.LITTLE_ENDIAN);
      offscreen.readInto(bytes);
      BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      for (int i = 0; i < width * height; i++) {
        picture.setRGB(i % width, height - 1 - i / width, bytes.getInt(4 * i));
      }
      return picture;
    } finally {
      ports.forEach(ViewPort::clearScenes);
      ports.forEach(ViewPort::clearProcessors);
      offscreen.dispose();
    }
  }
}
