package dev.deckle.shared.timeline;

/** What a clip does. The catalogue lists the kinds. */
public interface Effect {
  /** Whether an easing or a curve makes any difference to it. */
  default boolean isEased() {
    return true;
  }
}
