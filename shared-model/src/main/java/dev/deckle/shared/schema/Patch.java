package dev.deckle.shared.schema;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/**
 * Some properties of an object, by path, as in {@code body.mass}. An empty value is an empty
 * reference.
 */
public record Patch(SortedMap<String, Optional<Object>> values) {
  public static final Patch NONE = new Patch(new TreeMap<>());

  public Patch {
    values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  public Patch with(String path, Object value) {
    SortedMap<String, Optional<Object>> changed = new TreeMap<>(values);
    changed.put(path, Optional.of(value));
    return new Patch(changed);
  }

  public Patch keeping(BiPredicate<String, Optional<Object>> wanted) {
    SortedMap<String, Optional<Object>> kept = new TreeMap<>(values);
    kept.entrySet().removeIf(entry -> !wanted.test(entry.getKey(), entry.getValue()));
    return new Patch(kept);
  }
}
