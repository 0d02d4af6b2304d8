package dev.deckle.runtime.present.audio;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.sound.Sound;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is to be heard at one moment.
 *
 * @param upcoming the files that may be wanted soon
 */
public record Mix(List<Voice> voices, boolean headphones, List<Sound> upcoming) {
  /**
   * One file being played.
   *
   * @param key the same object for as long as it plays
   * @param offset how many seconds into the file it begins
   * @param rate 2 is an octave higher
   * @param from where it is as the listener faces, along -Z; null for everywhere. Its distance is
   *     already in the gain.
   */
  public record Voice(
      Object key,
      Sound sound,
      double offset,
      boolean loops,
      double gain,
      double rate,
      @Nullable Vec3 from,
      boolean paused) {}
}
