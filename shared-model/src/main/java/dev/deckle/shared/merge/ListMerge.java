package dev.deckle.shared.merge;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Merges a list that both sides changed: by id or kind where items have one, else by position. */
record ListMerge(ValueMerge values, Trail trail, FieldType.ListOf type) {
  /** The one run of the old list, from {@code start} up to {@code end}, that a side replaced. */
  private record Run(int start, int end, List<?> items) {
    static Run of(List<?> base, List<?> side) {
      int most = Math.min(base.size(), side.size());
      int head = 0;
      while (head < most && base.get(head).equals(side.get(head))) {
        head++;
      }
      int tail = 0;
      while (head + tail < most
          && base.get(base.size() - 1 - tail).equals(side.get(side.size() - 1 - tail))) {
        tail++;
      }
      return new Run(head, base.size() - tail, side.subList(head, side.size() - tail));
    }

    boolean changesOneItem() {
      return end == start + 1 && items.size() == 1;
    }

    /** Two insertions at one place are in no order. */
    boolean isBefore(Run other) {
      return end <= other.start && start < other.end;
    }

    void applyTo(List<Object> list) {
      list.subList(start, end).clear();
      list.addAll(start, items);
    }
  }

  Object of(List<?> base, List<?> mine, List<?> theirs) {
    Map<Object, Object> baseItems = keyed(base);
    Map<Object, Object> myItems = keyed(mine);
    Map<Object, Object> theirItems = keyed(theirs);
    boolean allHaveKeys =
        baseItems.size() == base.size()
            && myItems.size() == mine.size()
            && theirItems.size() == theirs.size();
    return allHaveKeys ? byKey(baseItems, myItems, theirItems) : byPosition(base, mine, theirs);
  }

  /** Leaves out what has no key, and what repeats one. */
  private Map<Object, Object> keyed(List<?> items) {
    Field field = trail.field();
    Map<Object, Object> keyed = new LinkedHashMap<>();
    for (Object item : items) {
      if (item instanceof Named named) {
        keyed.put(named.id(), item);
      } else if (field != null && field.oneOfEach()) {
        keyed.put(item.getClass(), item);
      }
    }
    return keyed;
  }

  private List<Object> byKey(
      Map<Object, Object> base, Map<Object, Object> mine, Map<Object, Object> theirs) {
    List<Object> merged = new ArrayList<>();
    for (Object key : order(base.keySet(), mine.keySet(), theirs.keySet())) {
      Object item = item(key, base.get(key), mine.get(key), theirs.get(key));
      if (item != null) {
        merged.add(item);
      }
    }
    return merged;
  }

  private @Nullable Object item(
      Object key, @Nullable Object base, @Nullable Object mine, @Nullable Object theirs) {
    // Nearly every item ends here, before any words are spent on it.
    if (Objects.equals(base, theirs)) {
      return mine;
    }
    Object either = mine != null ? mine : requireNonNull(theirs != null ? theirs : base);
    String heading = Wording.heading(either);
    Trail down = either instanceof Named ? trail.anew(key, heading) : trail.instead(key, heading);
    return values.of(down, type.item(), base, mine, theirs);
  }

  /** The keys of both sides, in the order of the side that changed it. */
  private List<Object> order(Set<Object> base, Set<Object> mine, Set<Object> theirs) {
    boolean mineLeads =
        !sameOrder(base, mine)
            && (sameOrder(base, theirs)
                || sameOrder(mine, theirs)
                || values.mineWins(trail.into("order", "Order"), "your order", "their order"));
    return mineLeads ? woven(mine, theirs) : woven(theirs, mine);
  }

  private static boolean sameOrder(Set<Object> one, Set<Object> other) {
    return one.stream()
        .filter(other::contains)
        .toList()
        .equals(other.stream().filter(one::contains).toList());
  }

  /** What only the follower has goes after the shared key that it came after there. */
  private static List<Object> woven(Set<Object> leader, Set<Object> follower) {
    List<Object> woven = new ArrayList<>();
    Map<Object, List<Object>> after = new HashMap<>();
    List<Object> run = woven;
    for (Object key : follower) {
      if (leader.contains(key)) {
        run = new ArrayList<>();
        after.put(key, run);
      } else {
        run.add(key);
      }
    }
    for (Object key : leader) {
      woven.add(key);
      woven.addAll(after.getOrDefault(key, List.of()));
    }
    return woven;
  }

  private Object byPosition(List<?> base, List<?> mine, List<?> theirs) {
    Run myRun = Run.of(base, mine);
    Run theirRun = Run.of(base, theirs);
    List<Object> merged = new ArrayList<>(base);
    int at = myRun.start;
    if (myRun.changesOneItem() && theirRun.changesOneItem() && at == theirRun.start) {
      Trail down = trail.into(at, String.valueOf(at + 1));
      merged.set(
          at,
          requireNonNull(values.of(down, type.item(), base.get(at), mine.get(at), theirs.get(at))));
    } else if (myRun.isBefore(theirRun)) {
      theirRun.applyTo(merged);
      myRun.applyTo(merged);
    } else if (theirRun.isBefore(myRun)) {
      myRun.applyTo(merged);
      theirRun.applyTo(merged);
    } else {
      return requireNonNull(values.either(trail, type, mine, theirs));
    }
    return merged;
  }
}
