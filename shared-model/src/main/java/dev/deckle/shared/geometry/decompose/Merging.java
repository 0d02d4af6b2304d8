package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins the parts whose one hull would add the least. */
final class Merging {
  /** Each part is tried with those that its box meets, and with this many of the nearest others. */
  private static final int STRANGERS = 2;

  /** Two parts, and what one hull round both would add to their cost. */
  record Pair(Chunk one, Chunk other, double loss, double area) {}

  private final Rooms rooms;
  private final Map<List<Chunk>, Pair> known = new HashMap<>();

  Merging(Rooms rooms) {
    this.rooms = rooms;
  }

  /** The pairs that are worth a thought, the cheapest first. */
  List<Pair> pairs(List<Chunk> parts) {
    Set<List<Chunk>> near = new LinkedHashSet<>();
    for (int i = 0; i < parts.size(); i++) {
      Chunk part = parts.get(i);
      double[] gaps = parts.stream().mapToDouble(part::gapTo).toArray();
      int[] order =
          IndirectSort.mergesort(
              0, gaps.length, (one, other) -> Double.compare(gaps[one], gaps[other]));
      for (int k = 0, strangers = 0; k < order.length && k < 12 && strangers < STRANGERS; k++) {
        if (order[k] != i) {
          strangers += part.box.meets(parts.get(order[k]).box) ? 0 : 1;
          near.add(List.of(parts.get(Math.min(i, order[k])), parts.get(Math.max(i, order[k]))));
        }
      }
    }
    List<Pair> fresh =
        near.stream().filter(two -> !known.containsKey(two)).toList().parallelStream()
            .map(two -> measured(two.get(0), two.get(1)))
            .toList();
    fresh.forEach(pair -> known.put(List.of(pair.one, pair.other), pair));
    Set<Chunk> live = new HashSet<>(parts);
    known.keySet().removeIf(two -> !live.containsAll(two));
    return near.stream().map(known::get).sorted(Comparator.comparingDouble(Pair::loss)).toList();
  }

  Chunk joined(Pair pair) {
    return new Chunk(Wireframe.joined(List.of(pair.one.frame, pair.other.frame)), 0, rooms);
  }

  private Pair measured(Chunk one, Chunk other) {
    Wrap both = new Wrap(Points.joined(one.corners, other.corners), 0);
    return new Pair(
        one, other, both.volume() + rooms.penalty(both) - one.cost - other.cost, both.area());
  }
}
