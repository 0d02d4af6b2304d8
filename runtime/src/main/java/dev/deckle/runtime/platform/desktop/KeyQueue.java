package dev.deckle.runtime.platform.desktop;

import dev.deckle.runtime.sim.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the order of keys that a slow frame reports all at once, since in a menu Down and then
 * Enter is not Enter and then Down.
 */
final class KeyQueue {
  /** In nanoseconds: long enough for a tick to hear a tap begin, and another to hear it end. */
  static final long BETWEEN_PRESSES = Math.round(2e9 * Simulation.TICK);

  private record Change(boolean pressed, Runnable effect) {}

  private final Deque<Change> waiting = new ArrayDeque<>();
  private final BooleanSupplier inMenu;
  private @Nullable Long lastPress;

  KeyQueue(BooleanSupplier inMenu) {
    this.inMenu = inMenu;
  }

  void add(boolean pressed, long moment, Runnable effect) {
    waiting.add(new Change(pressed, effect));
    catchUp(moment);
  }

  /** Outside a menu nothing waits. */
  void catchUp(long moment) {
    while (!waiting.isEmpty()) {
      if (waiting.element().pressed) {
        if (lastPress != null && moment - lastPress < BETWEEN_PRESSES && inMenu.getAsBoolean()) {
          return;
        }
        lastPress = moment;
      }
      waiting.remove().effect.run();
    }
  }
}
