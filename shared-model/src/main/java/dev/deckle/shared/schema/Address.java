package dev.deckle.shared.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The way from a record down to one value inside it. */
public record Address(List<Step> steps) {
  public static final Address ROOT = new Address(List.of());

  /** One level down. */
  public sealed interface Step {}

  /** Into a record's field. */
  public record Member(String name) implements Step {}

  /** Into a list. */
  public record Item(int index) implements Step {}

  /** Into a table. */
  public record Row(Ref<?> key) implements Step {}

  public Address {
    steps = List.copyOf(steps);
  }

  public Address member(String name) {
    return then(new Member(name));
  }

  public Address item(int index) {
    return then(new Item(index));
  }

  public Address then(Step step) {
    return new Address(Lists.plus(steps, step));
  }

  public Address parent() {
    return new Address(steps.subList(0, steps.size() - 1));
  }

  /** The value here, or null where it is empty or the way to it no longer exists. */
  public @Nullable Object read(Object root) {
    Object value = root;
    for (Step step : steps) {
      if (value == null) {
        return null;
      }
      value = child(value, step);
    }
    return value;
  }

  /** A copy of the root with the value here replaced. Null takes an item or a row out. */
  @SuppressWarnings("unchecked") // Each level is rebuilt as the type that it had.
  public <T> T write(T root, @Nullable Object value) {
    return (T) requireNonNull(write(root, 0, value));
  }

  private @Nullable Object write(@Nullable Object holder, int depth, @Nullable Object value) {
    if (depth == steps.size()) {
      return value;
    }
    Step step = steps.get(depth);
    Object written = write(child(requireNonNull(holder), step), depth + 1, value);
    if (step instanceof Member member) {
      return Descriptor.with(holder, member.name(), written);
    }
    if (step instanceof Item item) {
      List<Object> list = new ArrayList<>((List<?>) holder);
      if (written == null) {
        list.remove(item.index());
      } else {
        list.set(item.index(), written);
      }
      return list;
    }
    SortedMap<Object, Object> table = new TreeMap<>((Map<?, ?>) holder);
    table.compute(((Row) step).key(), (key, old) -> written);
    return table;
  }

  private static @Nullable Object child(Object holder, Step step) {
    if (step instanceof Item item) {
      return holder instanceof List<?> list && item.index() < list.size()
          ? list.get(item.index())
          : null;
    }
    if (step instanceof Row row) {
      return holder instanceof Map<?, ?> table ? table.get(row.key()) : null;
    }
    if (holder instanceof Patch patch) {
      return patch.values().getOrDefault(((Member) step).name(), Optional.empty()).orElse(null);
    }
    for (Field field : Descriptor.of(holder.getClass()).fields()) {
      if (field.name().equals(((Member) step).name())) {
        return field.read(holder);
      }
    }
    return null;
  }
}
