package dev.deckle.shared.schema;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Rewrites every id in a declared value: those of things, and those in references. */
public final class Ids {
  private Ids() {}

  /** Whatever holds no changed id is given back as the same object. */
  @SuppressWarnings("unchecked") // Each value is rebuilt as the type that it had.
  public static <T> T map(T value, UnaryOperator<Id> change) {
    return (T) mapped(value, change);
  }

  /** Every id in a value. */
  public static Set<Id> in(Object value) {
    Set<Id> found = new LinkedHashSet<>();
    mapped(
        value,
        id -> {
          found.add(id);
          return id;
        });
    return found;
  }

  private static Object mapped(Object value, UnaryOperator<Id> change) {
    Object changed = rebuilt(value, change);
    return changed.equals(value) ? value : changed;
  }

  private static Object rebuilt(Object value, UnaryOperator<Id> change) {
    if (value instanceof Id id) {
      return change.apply(id);
    }
    if (value instanceof Ref<?> reference) {
      return new Ref<>(change.apply(reference.id()));
    }
    if (value instanceof Expression expression) {
      return expression.map(change);
    }
    if (value instanceof Optional<?> optional) {
      return optional.map(inner -> mapped(inner, change));
    }
    if (value instanceof List<?> items) {
      return items.stream().map(item -> mapped(item, change)).toList();
    }
    if (value instanceof SortedMap<?, ?> rows) {
      SortedMap<Object, Object> changed = new TreeMap<>();
      rows.forEach((key, row) -> changed.put(mapped(key, change), mapped(row, change)));
      return changed;
    }
    if (value instanceof Patch patch) {
      return new Patch(map(patch.values(), change));
    }
    if (!(value instanceof Record) || value instanceof Vec3 || value instanceof Colour) {
      return value;
    }
    return Descriptor.of(value.getClass())
        .create(
            field -> {
              Object inner = field.read(value);
              return inner == null ? null : mapped(inner, change);
            });
  }
}
