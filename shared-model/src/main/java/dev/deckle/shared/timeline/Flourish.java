package dev.deckle.shared.timeline;

/** An effect that is only for show. A skip leaves it out, and no easing shapes it. */
public interface Flourish extends Effect {
  @Override
  default boolean isEased() {
    return false;
  }
}
