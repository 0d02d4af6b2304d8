package dev.deckle.shared.sound;

/** Gives what sound files hold, which is kept outside the project value. */
@FunctionalInterface
public interface Recordings {
  /**
   * The same object for as long as the file is the same. It reads the file, so it is not for a
   * thread that draws.
   *
   * @throws Refusal where the file is missing, too large, or damaged
   */
  Recording recordingOf(Sound sound);
}
