package dev.deckle.shared.timeline;

import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Texts;
import java.util.Optional;

/**
 * An effect that is drawn over the picture, from its start until its timeline is stopped or begins
 * again.
 */
public interface Layered extends Effect {
  Optional<Layer> layer(double progress, Texts texts);

  /** Whether anything is left of it after its end. */
  default boolean stays() {
    return true;
  }
}
