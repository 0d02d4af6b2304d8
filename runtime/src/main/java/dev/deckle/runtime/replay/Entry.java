package dev.deckle.runtime.replay;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.deckle.runtime.input.InputFrame;
import org.jspecify.annotations.Nullable;

/**
 * One line of a recording. It is written before it is carried out, so that a tick which crashes is
 * there too.
 *
 * @param state the game's digest just before it
 * @param input for a tick, where it differs from the last tick's
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Entry(Kind kind, long state, @Nullable InputFrame input, @Nullable String language) {
  /** What was done to the game. */
  enum Kind {
    TICK,
    RESTART,
    LANGUAGE,
    END
  }
}
