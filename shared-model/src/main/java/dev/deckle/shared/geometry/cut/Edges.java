package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.LongIntCursor;
import java.util.Arrays;

/** Directed edges between numbered points, in which an edge and its reverse cancel. */
final class Edges {
  /** By {@link #key}: how many more run upwards in number than downwards. */
  private final LongIntHashMap surplus = new LongIntHashMap();

  /** One number for an edge in either direction. */
  static long key(int one, int other) {
    return (long) Math.min(one, other) << 32 | Math.max(one, other);
  }

  void add(int from, int to) {
    if (from != to && surplus.addTo(key(from, to), from < to ? 1 : -1) == 0) {
      surplus.remove(key(from, to));
    }
  }

  /** What is left, each as its start in the high half and its end in the low, in rising order. */
  long[] sorted() {
    LongArrayList left = new LongArrayList(surplus.size());
    for (LongIntCursor edge : surplus) {
      for (int copy = Math.abs(edge.value); copy > 0; copy--) {
        left.add(edge.value > 0 ? edge.key : Long.rotateLeft(edge.key, 32));
      }
    }
    long[] edges = left.toArray();
    Arrays.sort(edges);
    return edges;
  }
}
