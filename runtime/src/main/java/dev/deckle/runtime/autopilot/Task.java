package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.input.InputFrame;
import java.util.Optional;

/** One step of a playthrough being carried out. */
@FunctionalInterface
interface Task {
  /** What a task says when its step cannot be done. */
  final class Failed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failed(String why) {
      super(why);
    }
  }

  /**
   * The input for the next tick, or empty once the step is done.
   *
   * @param tick how many ticks this step has had
   */
  Optional<InputFrame> next(int tick);
}
