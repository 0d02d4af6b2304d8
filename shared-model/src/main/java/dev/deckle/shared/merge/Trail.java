package dev.deckle.shared.merge;

import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The way down to a value that is being merged, both as keys and as words.
 *
 * @param field the field that holds the value, itself or as an item; none for a whole part
 */
record Trail(List<Object> keys, List<String> words, @Nullable Field field) {
  static Trail from(Object key, String heading) {
    return new Trail(List.of(key), List.of(heading), null);
  }

  Trail into(Field member) {
    return new Trail(Lists.plus(keys, member.name()), Lists.plus(words, member.label()), member);
  }

  Trail into(Object key, String word) {
    return new Trail(Lists.plus(keys, key), Lists.plus(words, word), field);
  }

  /** Into an item that is better known by its own word than by its list's. */
  Trail instead(Object key, String word) {
    return new Trail(Lists.plus(keys, key), Lists.with(words, words.size() - 1, word), field);
  }

  /** Into something with a name, which is all that it takes to find it. */
  Trail anew(Object key, String heading) {
    return new Trail(Lists.plus(keys, key), List.of(heading), field);
  }

  Conflict.Spot spot() {
    return new Conflict.Spot(keys);
  }
}
