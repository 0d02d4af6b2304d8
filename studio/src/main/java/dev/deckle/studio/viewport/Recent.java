package dev.deckle.studio.viewport;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Keeps what was used last, so that dragging a number cannot fill the memory with every value on
 * the way.
 */
final class Recent<K, V> {
  private final Map<K, V> kept = new LinkedHashMap<>(16, 0.75f, true);
  private final int most;

  Recent(int most) {
    this.most = most;
  }

  V get(K key, Function<K, V> make) {
    V value = kept.computeIfAbsent(key, make);
    if (kept.size() > most) {
      kept.remove(kept.keySet().iterator().next());
    }
    return value;
  }
}
