package dev.deckle.shared.timeline;

/** One playing of one clip. It is ended by exactly one of a last update, a skip and a stop. */
public interface ClipRun {
  /** For a clip that has nothing to keep up. */
  ClipRun NONE = (share, progress, last) -> {};

  /**
   * Time has passed. In the last update both numbers are exactly 1.
   *
   * @param share how much of its time has passed, from 0 to 1
   * @param progress that share after its easing or its curve
   */
  void update(double share, double progress, boolean last);

  /** Goes to its end, with nothing seen or heard on the way. */
  default void skip() {
    update(1, 1, true);
  }

  default void setPaused(boolean paused) {}

  /** It will never reach its end. */
  default void stop() {}
}
