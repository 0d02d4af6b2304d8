package dev.deckle.shared.catalog;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One thing about an object that can be set by itself.
 *
 * @param path as in {@code name}, {@code placement.position} or {@code body.mass}. A component's
 *     key alone says whether the object has it.
 * @param owner the object, its placement, or a kind of component
 */
public record Property(String path, Class<?> owner, Field field) {
  /** The path that says that an instance goes without one of its prefab's objects. */
  public static final String REMOVED = "removed";

  /** Gives the properties that are not fields a type and words. */
  public record Presence(
      @Doc("Whether the object has this component.") boolean present,
      @Doc("Whether the object is left out.") boolean removed) {
    public Presence() {
      this(true, false);
    }
  }

  private static final Field PRESENT = Descriptor.of(Presence.class).field("present");
  private static final Map<String, Property> ALL = declared();

  public static Collection<Property> all() {
    return ALL.values();
  }

  public static Optional<Property> at(String path) {
    return Optional.ofNullable(ALL.get(path));
  }

  /** The numbers, or the colours, that rules may change. */
  public static List<Property> live(PickFrom.Source source) {
    FieldType type =
        source == PickFrom.Source.COLOURS ? FieldType.Plain.COLOUR : FieldType.Plain.NUMBER;
    return all().stream()
        .filter(
            property ->
                property.field.type() == type && property.field.annotation(Live.class).isPresent())
        .toList();
  }

  public boolean isPresence() {
    return field.equals(PRESENT);
  }

  /** For example: Body › Mass. */
  public String label() {
    if (isPresence()) {
      return Words.label(owner);
    }
    return Component.class.isAssignableFrom(owner) || !Animatable.placeOf(this).equals(Address.ROOT)
        ? Words.label(owner) + " › " + field.label()
        : field.label();
  }

  /** What turns one object into another. A component that is added comes with all of its fields. */
  public static Patch between(SceneObject base, SceneObject changed) {
    SortedMap<String, Optional<Object>> values = new TreeMap<>();
    for (Property property : all()) {
      Optional<?> before = property.holder(base);
      Optional<?> after = property.holder(changed);
      if (property.isPresence()) {
        if (before.isPresent() != after.isPresent()) {
          values.put(property.path, Optional.of(after.isPresent()));
        }
      } else if (after.isPresent()) {
        Optional<Object> value = after.map(property.field::read);
        if (before.isEmpty() || !before.map(property.field::read).equals(value)) {
          values.put(property.path, value);
        }
      }
    }
    return new Patch(values);
  }

  /** Values for a component that the object does not have are left out. */
  public static SceneObject apply(Patch patch, SceneObject base) {
    SceneObject object = base;
    // A component's own path sorts before those of its fields.
    for (Map.Entry<String, Optional<Object>> entry : patch.values().entrySet()) {
      Property property = ALL.get(entry.getKey());
      if (property != null) {
        object = property.write(object, entry.getValue().orElse(null));
      }
    }
    return object;
  }

  public SceneObject write(SceneObject object, @Nullable Object value) {
    Object holder = holder(object).orElse(null);
    if (isPresence()) {
      if (Objects.equals(value, true)) {
        return holder == null ? object.with((Component) Descriptor.of(owner).defaults()) : object;
      }
      return object.without(owner.asSubclass(Component.class));
    }
    if (holder == null) {
      return object;
    }
    Object changed = Descriptor.with(holder, field.name(), value);
    if (changed instanceof Placement placement) {
      return object.placed(placement);
    }
    return changed instanceof Component component ? object.with(component) : (SceneObject) changed;
  }

  private Optional<?> holder(SceneObject object) {
    if (owner == SceneObject.class) {
      return Optional.of(object);
    }
    if (owner == Placement.class) {
      return Optional.of(object.placement());
    }
    return owner == Presence.class
        ? Optional.empty()
        : object.component(owner.asSubclass(Component.class));
  }

  private static Map<String, Property> declared() {
    List<Property> found = new ArrayList<>();
    found.add(new Property(REMOVED, Presence.class, Descriptor.of(Presence.class).field(REMOVED)));
    for (String name : List.of("name", "hiddenInStudio", "locked")) {
      found.add(
          new Property(name, SceneObject.class, Descriptor.of(SceneObject.class).field(name)));
    }
    for (Class<?> owner : Lists.plus(Catalog.offered(Component.class), Placement.class)) {
      if (owner != Placement.class) {
        found.add(new Property(Words.key(owner), owner, PRESENT));
      }
      Descriptor.of(owner)
          .fields()
          .forEach(
              field ->
                  found.add(new Property(Words.key(owner) + "." + field.name(), owner, field)));
    }
    return Collections.unmodifiableMap(
        new TreeMap<>(
            found.stream().collect(Collectors.toMap(Property::path, property -> property))));
  }
}
