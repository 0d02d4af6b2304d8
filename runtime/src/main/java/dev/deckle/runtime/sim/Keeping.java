package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each part of a running level adds to a save. The Java names in its records are the save's
 * format.
 */
public final class Keeping {
  /** Reads one part of a save. */
  public interface Reader {
    /** The whole part, or with an id, what it holds for that entity. */
    <T extends Record> Optional<T> read(@Nullable Id entity, Class<T> form);
  }

  /** One part, under its name in the save. What it keeps never changes afterwards. */
  public record Keeper(
      String name, Class<? extends Record> form, Supplier<Object> keep, Consumer<Reader> restore) {}

  private final World world;
  private final List<Keeper> keepers = new ArrayList<>();

  Keeping(World world) {
    this.world = world;
  }

  /**
   * Parts are restored in the order in which they were offered, once, in a level that has just
   * started.
   */
  public <T extends Record> void offer(
      String name, Class<T> form, Supplier<T> keep, Consumer<T> restore) {
    keepers.add(
        new Keeper(name, form, keep::get, save -> save.read(null, form).ifPresent(restore)));
  }

  /** The values of variables as a save holds them, with ids as text. */
  public static SortedMap<String, Object> plain(Map<Id, Object> values) {
    SortedMap<String, Object> plain = new TreeMap<>();
    values.forEach(
        (key, value) ->
            plain.put(
                key.text(),
                value instanceof Id id
                    ? id.text()
                    : value instanceof Double number
                        ? (Object)
                            (number.isNaN()
                                ? 0
                                : Numbers.clamp(number, -Double.MAX_VALUE, Double.MAX_VALUE))
                        : value));
    return plain;
  }

  /** The reverse of {@link #plain}. */
  public static void fill(Map<Id, Object> values, Map<String, Object> plain) {
    plain.forEach(
        (key, value) ->
            values.put(
                new Id(key),
                value instanceof String text
                    ? new Id(text)
                    : value instanceof Number number ? (Object) number.doubleValue() : value));
  }

  /**
   * Offers a state that each entity with a component has. One that has since lost the component is
   * passed over.
   */
  public <S extends Record> void offerEach(
      String name,
      Class<? extends Component> kind,
      Class<S> form,
      Function<Entity, S> keep,
      BiConsumer<Entity, S> restore) {
    keepers.add(
        new Keeper(
            name,
            form,
            () -> {
              SortedMap<String, S> all = new TreeMap<>();
              owners(kind).forEach(entity -> all.put(entity.id().text(), keep.apply(entity)));
              return all;
            },
            save ->
                owners(kind)
                    .forEach(
                        entity ->
                            save.read(entity.id(), form)
                                .ifPresent(state -> restore.accept(entity, state)))));
  }

  private Stream<Entity> owners(Class<? extends Component> kind) {
    return Stream.concat(
        world.with(kind).stream(),
        world.hidden().stream().filter(entity -> entity.source().has(kind)));
  }

  public List<Keeper> keepers() {
    return List.copyOf(keepers);
  }
}
