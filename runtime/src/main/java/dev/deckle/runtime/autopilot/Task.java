package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.input.InputFrame;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One step of a playthrough being carried out. */
@FunctionalInterface
interface Task {
  Task DONE = tick -> Optional.empty();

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

  /** Goes on with another, which is made only then and counts its own ticks. */
  default Task then(Supplier<Task> following) {
    Task first = this;
    return new Task() {
      private @Nullable Task second;
      private int began;

      @Override
      public Optional<InputFrame> next(int tick) {
        if (second == null) {
          Optional<InputFrame> input = first.next(tick);
          if (input.isPresent()) {
            return input;
          }
          second = following.get();
          began = tick;
        }
        return second.next(tick - began);
      }
    };
  }

  default Task andFinally(Runnable last) {
    return then(
        () -> {
          last.run();
          return DONE;
        });
  }

  /** Ends early, as soon as something holds. */
  default Task until(BooleanSupplier enough) {
    return tick -> enough.getAsBoolean() ? Optional.empty() : next(tick);
  }
}
