package dev.deckle.shared.merge;

import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Merges any declared value three ways, and notes the conflicts. Null is a value that is absent.
 */
final class ValueMerge {
  private final Wording wording;
  private final Set<Conflict.Spot> keptMine;
  private final List<Conflict> conflicts = new ArrayList<>();

  ValueMerge(Wording wording, Set<Conflict.Spot> keptMine) {
    this.wording = wording;
    this.keptMine = keptMine;
  }

  List<Conflict> conflicts() {
    return List.copyOf(conflicts);
  }

  @Nullable Object of(
      Trail trail,
      FieldType type,
      @Nullable Object base,
      @Nullable Object mine,
      @Nullable Object theirs) {
    if (Objects.equals(base, theirs) || Objects.equals(mine, theirs)) {
      return mine;
    }
    if (Objects.equals(base, mine)) {
      return theirs;
    }
    if (type == FieldType.Plain.PATCH) {
      return patches(trail, base, mine, theirs);
    }
    if (mine == null || theirs == null) {
      return either(trail, type, mine, theirs);
    }
    if (type instanceof FieldType.ListOf list) {
      return new ListMerge(this, trail, list)
          .of(base == null ? List.of() : (List<?>) base, (List<?>) mine, (List<?>) theirs);
    }
    if (type instanceof FieldType.Table table) {
      return rows(
          trail,
          table,
          base == null ? Map.of() : (Map<?, ?>) base,
          (Map<?, ?>) mine,
          (Map<?, ?>) theirs);
    }
    // A state is that of one wording: approving the old words does not approve someone's new ones.
    if (mine instanceof Translation my
        && theirs instanceof Translation their
        && !my.texts().equals(their.texts())) {
      Map<Plural, String> old = base instanceof Translation both ? both.texts() : Map.of();
      return old.equals(my.texts())
          ? theirs
          : old.equals(their.texts()) ? mine : either(trail, type, mine, theirs);
    }
    Class<?> kind = mine.getClass();
    boolean declared = type instanceof FieldType.Group || type instanceof FieldType.Variant;
    // A file's path and hash, or a target's two halves, mean something only together.
    if (!declared || kind != theirs.getClass() || kind == FileRef.class || kind == Target.class) {
      return either(trail, type, mine, theirs);
    }
    return Descriptor.of(kind)
        .create(
            field ->
                of(
                    trail.into(field),
                    field.type(),
                    base != null && kind.isInstance(base) ? field.read(base) : null,
                    field.read(mine),
                    field.read(theirs)));
  }

  /** Notes a conflict, and gives the side that wins it. */
  @Nullable Object either(
      Trail trail, FieldType type, @Nullable Object mine, @Nullable Object theirs) {
    boolean mineWins =
        mineWins(
            trail,
            wording.value(type, trail.field(), mine),
            wording.value(type, trail.field(), theirs));
    return mineWins ? mine : theirs;
  }

  boolean mineWins(Trail trail, String mine, String theirs) {
    conflicts.add(new Conflict(trail.spot(), String.join(" › ", trail.words()), mine, theirs));
    return keptMine.contains(trail.spot());
  }

  /** Property by property. No patch is the same as an empty one. */
  private @Nullable Patch patches(
      Trail trail, @Nullable Object base, @Nullable Object mine, @Nullable Object theirs) {
    List<SortedMap<String, Optional<Object>>> sides =
        Stream.of(base, mine, theirs)
            .map(side -> side instanceof Patch patch ? patch.values() : Patch.NONE.values())
            .toList();
    SortedMap<String, Optional<Object>> merged = new TreeMap<>(sides.get(2));
    merged.putAll(sides.get(1));
    for (String path : List.copyOf(merged.keySet())) {
      List<Optional<Optional<Object>>> values =
          sides.stream().map(side -> Optional.ofNullable(side.get(path))).toList();
      Field field = Property.at(path).orElseThrow().field();
      Function<Integer, String> words =
          side ->
              values
                  .get(side)
                  .map(value -> wording.value(field.type(), field, value.orElse(null)))
                  .orElse("as in the prefab");
      boolean mineStays =
          values.get(0).equals(values.get(2))
              || values.get(1).equals(values.get(2))
              || (!values.get(0).equals(values.get(1))
                  && mineWins(
                      trail.into(path, Property.at(path).orElseThrow().label()),
                      words.apply(1),
                      words.apply(2)));
      merged.compute(path, (same, old) -> values.get(mineStays ? 1 : 2).orElse(null));
    }
    return merged.isEmpty() ? null : new Patch(merged);
  }

  private SortedMap<Object, Object> rows(
      Trail trail, FieldType.Table type, Map<?, ?> base, Map<?, ?> mine, Map<?, ?> theirs) {
    SortedMap<Object, Object> rows = new TreeMap<>(theirs);
    rows.putAll(mine);
    for (Object key : List.copyOf(rows.keySet())) {
      if (!Objects.equals(base.get(key), theirs.get(key)) || !mine.containsKey(key)) {
        Trail row = trail.instead(key, wording.heading((Ref<?>) key, type.key()));
        Object merged = of(row, type.value(), base.get(key), mine.get(key), theirs.get(key));
        rows.compute(key, (same, old) -> merged);
      }
    }
    return rows;
  }
}
