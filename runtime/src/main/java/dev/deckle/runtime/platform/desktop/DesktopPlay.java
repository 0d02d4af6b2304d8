package dev.deckle.runtime.platform.desktop;

import com.jme3.app.LegacyApplication;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Keyboard;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.runtime.present.screen.PauseScreen;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.KeyLabels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A run in a window, with its pause screen. */
final class DesktopPlay {
  private final Session session;
  private final LegacyApplication window;
  private final Speakers speakers;
  private final Playback playback;
  private final Display display;
  private final WindowInput input;
  private KeyLabels keys = KeyLabels.QWERTY;
  private int framesDrawn;
  private boolean begun;
  private boolean paused;
  private boolean ending;

  DesktopPlay(Session session, LegacyApplication window) {
    this.session = session;
    this.window = window;
    speakers = new Speakers(session.recordings(), () -> {});
    playback = new Playback(session.run().get(), speakers);
    display = new Display(window, playback.game(), session.pictures());
    input = new WindowInput(playback.controls(), window.getCamera(), this::grant);
    if (isLive()) {
      window.getInputManager().addRawInputListener(input);
      window.getInputManager().setCursorVisible(false);
    }
  }

  /** Returns false once the run is over. */
  boolean frame() {
    long now = System.nanoTime();
    if (session.frames() > 0) {
      playback.tick();
      ending |= ++framesDrawn >= session.frames();
    } else if (paused || !begun) {
      playback.resumeAt(now);
    } else {
      playback.advanceTo(now);
    }
    begun = true;
    playback.mixSound(paused ? Mixer.Pause.WORLD : Mixer.Pause.NONE);
    input.heardUpTo(now);
    ending |= playback.isOver();
    followPointer();
    display.draw(
        playback,
        paused
            ? PauseScreen.layers(
                session.title(),
                playback.game().texts().language(),
                playback.game().world().player().settings(Player.class),
                keys)
            : playback.layers());
    if (ending && session.screenshot() != null) {
      saveScreenshot(session.screenshot());
    }
    return !ending;
  }

  void pause() {
    setPaused(isLive());
  }

  void resized(int width, int height) {
    playback.run().resized(width, height);
  }

  void close() {
    playback.close();
    speakers.close();
  }

  /** Whether a person is at the controls. */
  private boolean isLive() {
    return playback.run().isLive() && session.frames() == 0;
  }

  private void saveScreenshot(Path file) {
    BufferedImage picture =
        Pixels.read(
            window.getRenderer(), window.getCamera().getWidth(), window.getCamera().getHeight());
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(picture, "png", out);
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file), "The screenshot could not be saved: " + Refusal.cause(failure) + ".");
    }
  }

  private void grant(WindowInput.Request request) {
    switch (request) {
      case PAUSE -> {
        if (!playback.goBack(System.nanoTime())) {
          setPaused(true);
        }
      }
      case RESUME -> setPaused(false);
      case RESTART -> {
        playback.restart();
        setPaused(false);
      }
      case NEXT_LANGUAGE -> playback.run().nextLanguage();
      case QUIT -> ending = true;
    }
  }

  private void setPaused(boolean nowPaused) {
    paused = nowPaused;
    keys = Keyboard.labels();
    input.setPaused(nowPaused);
  }

  private void followPointer() {
    boolean free = paused || !isLive() || playback.needsPointer();
    if (free != window.getInputManager().isCursorVisible()) {
      window.getInputManager().setCursorVisible(free);
      input.pointerJumps();
    }
  }
}
