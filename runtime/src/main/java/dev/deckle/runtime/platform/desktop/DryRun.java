package dev.deckle.runtime.platform.desktop;

import com.jme3.app.LegacyApplication;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Speakers;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Opens a game's title and draws it with no window and no OpenGL, so that Java can list the classes
 * that a start needs.
 */
public final class DryRun extends LegacyApplication {
  private final Thread.UncaughtExceptionHandler teller =
      Thread.getDefaultUncaughtExceptionHandler();
  private final Session session;
  private final CompletableFuture<Boolean> drawn = new CompletableFuture<>();

  private DryRun(Session session) {
    this.session = session;
    settings = new AppSettings(true);
    settings.setAudioRenderer(null);
  }

  public static void of(Session session) {
    DryRun engine = new DryRun(session);
    engine.start(JmeContext.Type.Headless);
    engine.drawn.join();
  }

  @Override
  public void initialize() {
    // jME has put in its own, which would keep a failure quiet.
    Thread.setDefaultUncaughtExceptionHandler(teller);
    super.initialize();
    session.earlyTitle().get().ifPresent(title -> TitleCard.draw(title, this));
    Playback playback =
        new Playback(session.run().get(), new Speakers(session.recordings(), () -> {}));
    Display display = new Display(this, playback.game(), session.pictures());
    playback.tick();

    display.draw(playback, playback.layers());
    drawn.complete(true);
  }

  @Override
  public void handleError(String message, @Nullable Throwable cause) {
    drawn.completeExceptionally(new IllegalStateException(message, cause));
  }
}
