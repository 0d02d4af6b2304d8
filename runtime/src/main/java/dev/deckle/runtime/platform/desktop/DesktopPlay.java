package dev.deckle.runtime.platform.desktop;

import com.jme3.app.LegacyApplication;
import com.jme3.system.lwjgl.LwjglWindow;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Gamepads;
import dev.deckle.runtime.platform.loop.PadState;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.platform.vr.VrMode;
import dev.deckle.runtime.platform.vr.openvr.OpenVrHeadset;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A run in a window, which is a mirror while the player is in a headset. */
final class DesktopPlay {
  private final Session session;
  private final LegacyApplication window;
  private final Speakers speakers;
  private final Playback playback;
  private final Display display;
  private final WindowInput input;
  private final WindowMode mode;
  private final VrMode vr;
  private final Gamepads pads = new Gamepads();
  private int framesDrawn;
  private boolean begun;
  private boolean focused = true;
  private boolean ending;

  DesktopPlay(Session session, LegacyApplication window) {
    this.session = session;
    this.window = window;
    speakers = new Speakers(session.recordings(), () -> {});
    playback = new Playback(session.run().get(), speakers);
    display = new Display(window, playback.game(), session.pictures());
    input = new WindowInput(playback, window.getCamera(), () -> ending = true);
    mode =
        new WindowMode(
            ((LwjglWindow) window.getContext()).getWindowHandle(), playback.run().settings());
    vr = new VrMode(window, playback, display, OpenVrHeadset::open);
    playback.run().menus().runOn(mode::machine);
    if (isLive()) {
      window.getInputManager().addRawInputListener(input);
    }
  }

  /** Returns false once the run is over. */
  boolean frame() {
    if (!vr.beginFrame(input.heardUpTo())) {
      return false;
    }
    long now = System.nanoTime();
    if (isLive()) {
      // Looking for gamepads can be slow, so the first frame does not wait for it.
      playback.steer(
          focused && begun && !vr.isOn() ? pads.read() : PadState.AT_REST, input.heardUpTo());
      if (pads.hasLostOne() && !vr.isOn()) {
        playback.losePad();
      }
      mode.follow(playback.run().settings(), vr.isOn());
    }
    if (session.frames() > 0) {
      playback.tick();
      ending |= ++framesDrawn >= session.frames();
    } else if (!begun) {
      playback.resumeAt(now);
      if (playback.run().menus().isOpen()) {
        // A menu ignores what is held in its first tick, and the title has been up while the level
        // loaded.
        playback.tick();
      }
    } else {
      playback.advanceTo(now);
    }
    begun = true;
    playback.mixSound(Mixer.Pause.NONE);
    input.heardUpTo(now);
    ending |= playback.isOver();
    followPointer();
    display.draw(playback, playback.layers());
    vr.endFrame();
    if (ending && session.screenshot() != null) {
      saveScreenshot(session.screenshot());
    }
    return !ending;
  }

  void setFocused(boolean nowFocused) {
    focused = nowFocused;
    if (!focused && isLive() && !vr.isOn()) {
      playback.pause();
    }
  }

  void resized() {
    playback.run().choose(mode.resized(playback.run().settings()));
  }

  void close() {
    playback.close();
    vr.close();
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

  private void followPointer() {
    boolean free = !isLive() || vr.isOn() || playback.needsPointer() || playback.pointsAtLevel();
    if (free != window.getInputManager().isCursorVisible()) {
      window.getInputManager().setCursorVisible(free);
      input.pointerJumps();
    }
  }
}
