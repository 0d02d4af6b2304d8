package dev.deckle.shared.geometry.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The directed edges between welded points that no edge in the other direction has cancelled. */
public final class OpenEdges {
  /** From one welded point to another. */
  public record Edge(int from, int to) {}

  private final Map<Edge, Integer> counts = new LinkedHashMap<>();

  public void add(int from, int to) {
    if (from != to && !remove(to, from)) {
      counts.merge(new Edge(from, to), 1, Integer::sum);
    }
  }

  /** Takes one use of an edge out, and says whether there was one. */
  public boolean remove(int from, int to) {
    Edge edge = new Edge(from, to);
    boolean present = counts.containsKey(edge);
    counts.computeIfPresent(edge, (same, count) -> count == 1 ? null : count - 1);
    return present;
  }

  /** In the order in which they came, each as often as it is left over. */
  public List<Edge> edges() {
    return counts.entrySet().stream()
        .flatMap(entry -> Collections.nCopies(entry.getValue(), entry.getKey()).stream())
        .toList();
  }

  /** The closed loops, none visiting a point twice. Chains that do not close are left out. */
  public List<List<Integer>> loops() {
    Map<Integer, Deque<Integer>> onward = new LinkedHashMap<>();
    for (Edge edge : edges()) {
      onward.computeIfAbsent(edge.from, none -> new ArrayDeque<>()).add(edge.to);
    }
    List<List<Integer>> loops = new ArrayList<>();
    for (int start : onward.keySet()) {
      List<Integer> path = new ArrayList<>(List.of(start));
      Set<Integer> onPath = new HashSet<>(path);
      while (!path.isEmpty()) {
        Deque<Integer> ways = onward.get(path.get(path.size() - 1));
        if (ways == null || ways.isEmpty()) {
          onPath.remove(path.remove(path.size() - 1));
          continue;
        }
        int next = ways.remove();
        if (onPath.add(next)) {
          path.add(next);
        } else {
          int first = path.lastIndexOf(next);
          loops.add(List.copyOf(path.subList(first, path.size())));
          List<Integer> walked = path.subList(first + 1, path.size());
          walked.forEach(onPath::remove);
          walked.clear();
        }
      }
    }
    return loops;
  }
}
