package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Follows edges into loops, none of which visits a point twice, and the chains that are left over.
 */
final class Loops {
  /** Scores a way on from a point where several edges meet. The highest is taken. */
  @FunctionalInterface
  interface Preference {
    double score(int from, int at, int to);
  }

  static final Preference ANY_WAY = (from, at, to) -> 0;

  final List<int[]> closed = new ArrayList<>();

  private final long[] edges;
  private final boolean[] used;
  private final Preference preference;

  /** The ends of the edges that led nowhere, by their starts. */
  private final SortedMap<Integer, Integer> deadEnds = new TreeMap<>();

  Loops(Edges given, Preference preference) {
    edges = given.sorted();
    used = new boolean[edges.length];
    this.preference = preference;
    IntArrayList path = new IntArrayList();
    IntIntHashMap onPath = new IntIntHashMap(edges.length);
    for (int edge = 0; edge < edges.length; edge++) {
      if (!used[edge]) {
        walk((int) (edges[edge] >>> 32), path, onPath);
      }
    }
  }

  /** The rims of the holes in some triangles, running as the triangles do. */
  static List<int[]> roundOpenings(int[] corners) {
    Edges open = new Edges();
    for (int i = 0; i < corners.length; i++) {
      open.add(corners[i], corners[i % 3 == 2 ? i - 2 : i + 1]);
    }
    return new Loops(open, ANY_WAY).closed;
  }

  /** Each runs as far as it can. */
  List<int[]> chains() {
    Map<Integer, Integer> left = new HashMap<>(deadEnds);
    Set<Integer> reached = new HashSet<>(deadEnds.values());
    List<int[]> chains = new ArrayList<>();
    for (int start : deadEnds.keySet()) {
      if (!reached.contains(start)) {
        chains.add(
            Stream.iterate(start, Objects::nonNull, left::remove)
                .mapToInt(Integer::intValue)
                .toArray());
      }
    }
    return chains;
  }

  private void walk(int start, IntArrayList path, IntIntHashMap onPath) {
    onPath.put(start, 0);
    path.add(start);
    while (!path.isEmpty()) {
      int at = path.get(path.size() - 1);
      int next = takeWayOn(path.get(Math.max(0, path.size() - 2)), at);
      int earlier = next < 0 ? -1 : onPath.getOrDefault(next, -1);
      if (next < 0) {
        onPath.remove(path.removeLast());
        if (!path.isEmpty()) {
          deadEnds.put(path.get(path.size() - 1), at);
        }
      } else if (earlier < 0) {
        onPath.put(next, path.size());
        path.add(next);
      } else {
        closed.add(Arrays.copyOfRange(path.buffer, earlier, path.size()));
        while (path.size() > earlier + 1) {
          onPath.remove(path.removeLast());
        }
      }
    }
  }

  private int takeWayOn(int from, int at) {
    // No edge ends at -1, so this finds the place just before the first that starts here.
    int first = -Arrays.binarySearch(edges, ((long) at << 32) - 1) - 1;
    int best = -1;
    for (int edge = first; edge < edges.length && edges[edge] >>> 32 == at; edge++) {
      if (!used[edge]
          && (best < 0
              || preference.score(from, at, (int) edges[edge])
                  > preference.score(from, at, (int) edges[best]))) {
        best = edge;
      }
    }
    if (best < 0) {
      return -1;
    }
    used[best] = true;
    return (int) edges[best];
  }
}
