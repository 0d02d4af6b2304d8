package dev.deckle.runtime.platform.vr;

import com.jme3.app.LegacyApplication;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.scene.Lens;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts a game into a headset and takes it out again, as the player's setting says. After any fault
 * it goes on in its window.
 */
public final class VrMode implements AutoCloseable {
  private record Worn(Headset headset, Stereo stereo) {}

  private final LegacyApplication engine;
  private final Playback playback;
  private final Display display;
  private final Supplier<Headset> runtime;
  private @Nullable Worn worn;
  private List<Lens> lenses = List.of();

  /** {@code runtime} opens the headset, or throws a {@link HeadsetFault}. */
  public VrMode(
      LegacyApplication engine, Playback playback, Display display, Supplier<Headset> runtime) {
    this.engine = engine;
    this.playback = playback;
    this.display = display;
    this.runtime = runtime;
  }

  public boolean isOn() {
    return worn != null;
  }

  /**
   * Waits for the headset, if there is one, and hands on what it tracks. Returns false where its
   * runtime tells the game to quit.
   *
   * @param moment by {@link System#nanoTime}, to which its buttons are dated
   */
  public boolean beginFrame(long moment) {
    try {
      if (playback.run().settings().isOn(Setting.VR) != isOn()) {
        if (isOn()) {
          close();
        } else {
          putOn();
        }
      }
      return worn == null || follow(worn, moment);
    } catch (HeadsetFault fault) {
      close();
      playback.run().choose(playback.run().settings().with(Setting.VR, false));
      playback.run().tell("vr." + Words.key(fault.kind()), String.valueOf(fault.getMessage()));
      return true;
    }
  }

  /** Once the frame has been drawn. */
  public void endFrame() {
    if (worn != null) {
      worn.stereo.submit();
      worn.stereo.mirror();
    }
  }

  /** Gives the game back to its window. */
  @Override
  public void close() {
    if (worn != null) {
      // The runtime may be reading the eyes' textures until it is shut down.
      worn.headset.close();
      display.showIn(List.of(new View(engine.getViewPort())));
      worn.stereo.close();
      playback.wear(null);
      worn = null;
      lenses = List.of();
    }
  }

  private void putOn() {
    Headset headset = runtime.get();
    worn = new Worn(headset, new Stereo(engine, headset));
    playback.wear(headset);
  }

  private boolean follow(Worn now, long moment) {
    Headset.State state = now.headset.await();
    if (state == Headset.State.QUITTING) {
      return false;
    }
    if (!lenses.equals(now.headset.lenses())) {
      lenses = now.headset.lenses();
      display.showIn(now.stereo.views(lenses));
    }
    playback.steer(now.headset.tracking(), moment);
    if (state == Headset.State.AWAY) {
      playback.pause();
    }
    return true;
  }
}
