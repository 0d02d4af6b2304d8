package dev.deckle.shared.linking;

import dev.deckle.shared.schema.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Finds things by their boxes. What stays put is in a tree, which is built again only when more is
 * added. The few that move are in a list.
 */
final class PlaneIndex<T> {
  private record Entry<T>(Id id, Envelope box, T thing) {}

  private final Map<Id, Entry<T>> still = new HashMap<>();
  private final Map<Id, Entry<T>> moving = new HashMap<>();
  private @Nullable STRtree tree;

  void put(Id id, Envelope box, T thing, boolean moves) {
    remove(id);
    (moves ? moving : still).put(id, new Entry<>(id, box, thing));
    tree = moves ? tree : null;
  }

  void remove(Id id) {
    still.remove(id);
    moving.remove(id);
  }

  /** In the order of their ids, so that a run repeats. */
  List<T> near(Envelope box) {
    if (tree == null) {
      tree = new STRtree();
      for (Entry<T> entry : still.values()) {
        tree.insert(entry.box, entry.id);
      }
    }
    SortedMap<Id, T> found = new TreeMap<>();
    tree.query(
        box,
        id ->
            Optional.ofNullable(still.get((Id) id))
                .ifPresent(entry -> found.put(entry.id, entry.thing)));
    for (Entry<T> entry : moving.values()) {
      if (entry.box.intersects(box)) {
        found.put(entry.id, entry.thing);
      }
    }
    return List.copyOf(found.values());
  }
}
