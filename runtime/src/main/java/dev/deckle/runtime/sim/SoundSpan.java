package dev.deckle.runtime.sim;

/**
 * The clip that a sound belongs to, which may pause it or cut it off. Only presentation reads it.
 */
public final class SoundSpan {
  private boolean paused;
  private boolean over;

  public boolean isPaused() {
    return paused && !over;
  }

  public void setPaused(boolean still) {
    paused = still;
  }

  public boolean isOver() {
    return over;
  }

  public void cutOff() {
    over = true;
  }
}
