package dev.deckle.runtime.platform.loop;

import com.jme3.app.LegacyApplication;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.deckle.runtime.physics.Bullet;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Callback;

/** The thread that has OpenGL, on which a game is stepped and drawn. */
public abstract class Engine extends LegacyApplication {

  /** The cause of a refusal that a newer graphics driver may mend. */
  public static final class NoGraphics extends Exception {
    private static final long serialVersionUID = 1;

    NoGraphics(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  protected Engine(String title) {
    // Or else jME would unpack it on starting, into a temporary folder that all users share.
    Bullet.load();
    settings = new AppSettings(true);
    settings.setTitle(title);
    settings.setRenderer(AppSettings.LWJGL_OPENGL32);
    // The shaders encode their own output, so that layers blend as they do in the studio's preview.
    settings.setGammaCorrection(false);
    // The speakers open the sound device, on a thread of their own.
    settings.setAudioRenderer(null);
  }

  /**
   * Returns once the engine has stopped.
   *
   * @throws Refusal where there is no OpenGL to be had
   */
  protected final void runUntilStopped(JmeContext.Type surface) {
    setPauseOnLostFocus(false);
    start(surface);
    try {
      ended.join();
    } catch (CompletionException wrapped) {
      throw wrapped.getCause() instanceof Refusal refusal ? refusal : wrapped;
    }
  }

  @Override
  public void initialize() {
    super.initialize();
    // jME's own listener fails whenever a gamepad is plugged in or out, since its joysticks are not
    // in use.
    Optional.ofNullable(GLFW.glfwSetJoystickCallback(null)).ifPresent(Callback::free);
    /* Drawn in software, a fine texture that is seen from far off takes minutes a frame to filter so. */
    boolean software = String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).contains("llvmpipe");
    renderer.setDefaultAnisotropicFilter(software ? 1 : 8);
  }

  @Override
  public final void handleError(String message, @Nullable Throwable cause) {
    if (getRenderer() == null) {
      Refusal refusal =
          new Refusal(
              Place.of(settings.getTitle()),
              "No window could be opened ("
                  + (cause == null ? message : cause.getMessage())
                  + "). The game needs a display with OpenGL 3.2 or newer.");
      ended.completeExceptionally(refusal.initCause(new NoGraphics(message, cause)));
    } else {
      ended.completeExceptionally(cause == null ? new IllegalStateException(message) : cause);
    }
  }

  @Override
  public void destroy() {
    super.destroy();
    ended.complete(true);
  }
}
