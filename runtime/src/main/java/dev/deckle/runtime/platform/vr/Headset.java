package dev.deckle.runtime.platform.vr;

import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.scene.Lens;
import java.util.List;

/**
 * A headset and its two controllers, whatever runtime drives them. It belongs to the thread that
 * has OpenGL. Each frame is one {@link #await} and then one {@link #submit}, and neither makes
 * garbage.
 */
public interface Headset extends Playback.Haptics, AutoCloseable {
  /** What the runtime asks of the game. */
  enum State {
    PLAYING,
    /** Its dashboard, or another program, has the player. */
    AWAY,
    /** The game must save and end. No frame is submitted. */
    QUITTING
  }

  /** Of each eye's picture, in pixels. */
  int width();

  int height();

  /**
   * The left eye's, then the right's. They change when the player moves them apart, and are the
   * same list until then.
   */
  List<Lens> lenses();

  /**
   * Waits until it is time to draw, and takes the poses for when that frame will be seen.
   *
   * @throws HeadsetFault where the runtime cannot go on
   */
  State await();

  /** As of the last {@link #await}. */
  Tracking tracking();

  /** Takes OpenGL textures whose format is sRGB. It leaves OpenGL's state as it was. */
  void submit(int leftTexture, int rightTexture);

  @Override
  void close();
}
