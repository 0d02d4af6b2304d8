package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.StringKey;
import java.util.Optional;
import java.util.function.Function;

/**
 * An effect that is drawn over the picture, from its start until its timeline is stopped or begins
 * again.
 */
public interface Layered extends Effect {
  /** {@code words} gives a string as the player reads it now. */
  Optional<Layer> layer(double progress, Function<Ref<StringKey>, String> words);

  /** Whether anything is left of it after its end. */
  default boolean stays() {
    return true;
  }
}
