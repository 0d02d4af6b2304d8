package dev.deckle.shared.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Changed copies of immutable lists. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> plus(List<T> list, T item) {
    List<T> copy = new ArrayList<>(list.size() + 1);
    copy.addAll(list);
    copy.add(item);
    return List.copyOf(copy);
  }

  public static <T> List<T> with(List<T> list, int index, T item) {
    @SuppressWarnings("unchecked") // It is only read back as the list's own type.
    T[] copy = (T[]) list.toArray();
    copy[index] = item;
    return List.of(copy);
  }

  public static <T> List<T> without(List<T> list, int index) {
    List<T> copy = new ArrayList<>(list);
    copy.remove(index);
    return List.copyOf(copy);
  }

  public static <T> List<T> ofType(Collection<?> items, Class<T> type) {
    return items.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }
}
