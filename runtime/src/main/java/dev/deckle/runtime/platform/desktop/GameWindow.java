package dev.deckle.runtime.platform.desktop;

import com.jme3.app.LegacyApplication;
import com.jme3.system.AppSettings;
import dev.deckle.runtime.present.audio.Cues;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** The window and the thread that a game is played in. */
public final class GameWindow extends LegacyApplication {
  private final Session session;
  private final CompletableFuture<@Nullable Void> outcome = new CompletableFuture<>();
  private @Nullable DesktopPlay play;

  private GameWindow(Session session) {
    this.session = session;
  }

  /**
   * Plays until the window closes.
   *
   * @throws Refusal where no window can be opened
   */
  public static void play(Session session, int width, int height) {
    AppSettings settings = new AppSettings(true);
    settings.setTitle(session.title());
    settings.setResolution(width, height);
    settings.setResizable(true);
    settings.setRenderer(AppSettings.LWJGL_OPENGL32);
    // The shaders encode their own output, so that layers blend as they do in the studio's preview.
    settings.setGammaCorrection(false);
    settings.setSamples(4);
    settings.setVSync(session.frames() == 0);
    settings.setAudioRenderer(Cues.deviceExists() ? AppSettings.LWJGL_OPENAL : null);
    GameWindow window = new GameWindow(session);
    window.setSettings(settings);
    window.setPauseOnLostFocus(false);
    window.start();
    try {
      window.outcome.join();
    } catch (CompletionException wrapped) {
      throw wrapped.getCause() instanceof Refusal refusal ? refusal : wrapped;
    }
  }

  @Override
  public void initialize() {
    super.initialize();
    play = new DesktopPlay(session, this);
  }

  @Override
  public void update() {
    super.update();
    if (play != null && !play.frame(timer.getTimePerFrame())) {
      stop();
    }
  }

  @Override
  public void loseFocus() {
    super.loseFocus();
    if (play != null) {
      play.pause();
    }
  }

  @Override
  public void handleError(String message, @Nullable Throwable cause) {
    if (getRenderer() == null) {
      outcome.completeExceptionally(
          new Refusal(
              Place.of(session.title()),
              "No window could be opened ("
                  + (cause == null ? message : cause.getMessage())
                  + "). The game needs a display with OpenGL 3.2 or newer."));
    } else {
      outcome.completeExceptionally(cause == null ? new IllegalStateException(message) : cause);
    }
  }

  @Override
  public void destroy() {
    super.destroy();
    outcome.complete(null);
  }
}
