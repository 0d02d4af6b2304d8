package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Ref;
import java.util.AbstractMap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;
import org.pcollections.TreePMap;

/**
 * A language's rows. They are a persistent tree, so that a change to one shares the rest. A walk
 * down a large tree misses the processor's cache at every step, so rows are looked up in a hash
 * table that many versions share.
 */
@SuppressWarnings("JdkObsolete") // The schema takes a SortedMap for a table.
final class Cells extends AbstractMap<Ref<StringKey>, Translation>
    implements SortedMap<Ref<StringKey>, Translation> {
  /** The table is made afresh when one row in this many has changed since. */
  private static final int STALE = 8;

  private final TreePMap<Ref<StringKey>, Translation> tree;
  private final Table table;
  private final PSet<Ref<StringKey>> changed;

  /** One version's rows, hashed on first use. A race only does the work twice. */
  private static final class Table {
    private final Map<Ref<StringKey>, Translation> rows;
    private volatile @Nullable Map<String, Translation> hashed;

    Table(Map<Ref<StringKey>, Translation> rows) {
      this.rows = rows;
    }

    @Nullable Translation get(Ref<?> key) {
      Map<String, Translation> known = hashed;
      if (known == null) {
        known = new HashMap<>(2 * rows.size());
        for (Map.Entry<Ref<StringKey>, Translation> row : rows.entrySet()) {
          known.put(row.getKey().id().text(), row.getValue());
        }
        hashed = known;
      }
      return known.get(key.id().text());
    }
  }

  private Cells(
      TreePMap<Ref<StringKey>, Translation> tree, Table table, PSet<Ref<StringKey>> changed) {
    this.tree = tree;
    this.table = table;
    this.changed = changed;
  }

  static Cells of(SortedMap<Ref<StringKey>, Translation> rows) {
    if (rows instanceof Cells cells) {
      return cells;
    }
    TreePMap<Ref<StringKey>, Translation> tree = TreePMap.fromSortedMap(rows);
    return new Cells(tree, new Table(tree), HashTreePSet.empty());
  }

  /** Null takes the row out. */
  Cells with(Ref<StringKey> key, @Nullable Translation row) {
    TreePMap<Ref<StringKey>, Translation> next =
        row == null ? tree.minus(key) : tree.plus(key, row);
    return changed.size() > next.size() / STALE
        ? new Cells(next, new Table(next), HashTreePSet.empty())
        : new Cells(next, table, changed.plus(key));
  }

  /**
   * The only rows in which two versions can differ, if they share a table and those are few. Some
   * may repeat.
   */
  @SuppressWarnings("ReferenceEquality") // A table is known by its identity.
  Optional<Stream<Ref<StringKey>>> touchedSince(Cells other) {
    return table == other.table && changed.size() + other.changed.size() <= size() / STALE
        ? Optional.of(Stream.concat(changed.stream(), other.changed.stream()))
        : Optional.empty();
  }

  @Override
  public @Nullable Translation get(@Nullable Object key) {
    return !(key instanceof Ref<?> row)
        ? null
        : changed.contains(row) ? tree.get(row) : table.get(row);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return get(key) != null;
  }

  @Override
  public int size() {
    return tree.size();
  }

  @Override
  public Set<Map.Entry<Ref<StringKey>, Translation>> entrySet() {
    return tree.entrySet();
  }

  @Override
  public @Nullable Comparator<? super Ref<StringKey>> comparator() {
    return tree.comparator();
  }

  @Override
  public SortedMap<Ref<StringKey>, Translation> subMap(Ref<StringKey> from, Ref<StringKey> to) {
    return tree.subMap(from, to);
  }

  @Override
  public SortedMap<Ref<StringKey>, Translation> headMap(Ref<StringKey> to) {
    return tree.headMap(to);
  }

  @Override
  public SortedMap<Ref<StringKey>, Translation> tailMap(Ref<StringKey> from) {
    return tree.tailMap(from);
  }

  @Override
  public Ref<StringKey> firstKey() {
    return tree.firstKey();
  }

  @Override
  public Ref<StringKey> lastKey() {
    return tree.lastKey();
  }
}
