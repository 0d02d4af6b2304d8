package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.sim.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each tick the keys as they were at its own moment. A press lasts for its length in ticks,
 * rounded up, wherever between two ticks it began. Moments are by {@link System#nanoTime}.
 */
final class TimedKeys {
  static final long TICK = Math.round(1e9 * Simulation.TICK);

  /** One key, and when it has changed since the last tick. */
  private static final class Line {
    final Deque<Long> changes = new ArrayDeque<>();
    boolean down;

    /** How long its press waited for a tick. Its release waits as long. */
    long delay;
  }

  private final Map<Enum<?>, Line> lines = new HashMap<>();

  void set(Enum<?> key, boolean pressed, long moment) {
    if (pressed != isDownByNow(key)) {
      lines.computeIfAbsent(key, none -> new Line()).changes.add(moment);
    }
  }

  void clear() {
    lines.clear();
  }

  boolean isDown(Enum<?> key) {
    Line line = lines.get(key);
    return line != null && line.down;
  }

  /** As it was last reported, whether or not a tick has heard of that. */
  boolean isDownByNow(@Nullable Enum<?> key) {
    Line line = lines.get(key);
    return line != null && (line.down ^ (line.changes.size() % 2 == 1));
  }

  /**
   * A key changes at most once a tick, so that even the shortest tap, or gap between two, is seen.
   */
  void catchUp(long moment) {
    for (Line line : lines.values()) {
      // What piled up during a pause counts as one tap.
      while (line.changes.stream().filter(at -> moment - at >= 0).count() > 3) {
        line.changes.remove();
        line.changes.remove();
      }
      if (!line.changes.isEmpty() && moment - line.changes.element() >= line.delay) {
        long waited = moment - line.changes.remove();
        line.down = !line.down;
        line.delay = line.down ? Math.min(waited, TICK) : 0;
      }
    }
  }
}
