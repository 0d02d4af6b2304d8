package dev.deckle.shared.text;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Keeps what was last worked out, up to a total weight. */
public final class Recently<K, V> {
  private final Map<K, V> kept = new LinkedHashMap<>(16, 0.75f, true);
  private final ToLongFunction<V> weight;
  private final long most;
  private long total;

  public Recently(long most, ToLongFunction<V> weight) {
    this.most = most;
    this.weight = weight;
  }

  public V get(K key, Supplier<V> work) {
    V value = kept.get(key);
    if (value == null) {
      value = work.get();
      total += weight.applyAsLong(value);
      for (Iterator<V> oldest = kept.values().iterator();
          total > most && oldest.hasNext();
          oldest.remove()) {
        total -= weight.applyAsLong(oldest.next());
      }
      kept.put(key, value);
    }
    return value;
  }
}
