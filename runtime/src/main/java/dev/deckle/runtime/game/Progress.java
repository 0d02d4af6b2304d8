package dev.deckle.runtime.game;

import dev.deckle.shared.schema.Id;
import java.util.Collections;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a save file keeps.
 *
 * @param values by a variable's id, or for one that is kept per level, by the level's id, a slash
 *     and the variable's. Each is a {@link Double}, a {@link Boolean} or an {@link Id}. Those that
 *     the game no longer has are kept.
 * @param won the levels that have ever been won
 */
public record Progress(SortedMap<String, Object> values, SortedSet<Id> won) {
  public static final Progress NONE = new Progress(new TreeMap<>(), new TreeSet<>());

  public Progress {
    values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
    won = Collections.unmodifiableSortedSet(new TreeSet<>(won));
  }

  Progress with(String key, Object value) {
    if (value.equals(values.get(key))) {
      return this;
    }
    SortedMap<String, Object> changed = new TreeMap<>(values);
    changed.put(key, value);
    return new Progress(changed, won);
  }

  Progress winning(Id level) {
    SortedSet<Id> all = new TreeSet<>(won);
    return all.add(level) ? new Progress(values, all) : this;
  }
}
