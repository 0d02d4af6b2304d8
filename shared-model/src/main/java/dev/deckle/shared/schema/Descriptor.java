package dev.deckle.shared.schema;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that a record declares. Files, the schema, checks and the inspector are driven by it. */
public final class Descriptor {
  private static final ClassValue<Descriptor> ALL =
      new ClassValue<>() {
        @Override
        protected Descriptor computeValue(Class<?> type) {
          return new Descriptor(type);
        }
      };

  private final Class<?> type;
  private final List<Field> fields;
  private final Set<String> names;
  private final Constructor<?> whole;
  private final Constructor<?> blank;

  private Descriptor(Class<?> type) {
    this.type = type;
    RecordComponent[] declared = type.getRecordComponents();
    fields = Arrays.stream(declared).map(Field::of).toList();
    names = fields.stream().map(Field::name).collect(Collectors.toSet());
    try {
      whole =
          type.getConstructor(
              Arrays.stream(declared).map(RecordComponent::getType).toArray(Class<?>[]::new));
      blank = type.getConstructor();
    } catch (NoSuchMethodException missing) {
      throw new IllegalArgumentException(
          type + " needs a public constructor that gives its defaults", missing);
    }
  }

  public static Descriptor of(Class<?> type) {
    return ALL.get(type);
  }

  /** A copy of a record with one field changed. */
  // The copy is made by the original's own constructor, and each field is one object.
  @SuppressWarnings({"unchecked", "ReferenceEquality"})
  public static <T> T with(T original, String fieldName, @Nullable Object value) {
    Descriptor descriptor = of(original.getClass());
    Field changed = descriptor.field(fieldName);
    return (T) descriptor.create(field -> field == changed ? value : field.read(original));
  }

  public List<Field> fields() {
    return fields;
  }

  public boolean has(String fieldName) {
    return names.contains(fieldName);
  }

  public Field field(String name) {
    for (Field field : fields) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    throw new IllegalArgumentException(type + " has no field " + name);
  }

  /** A new record with every default, and a fresh id if it has one. */
  public Object defaults() {
    return call(blank, new Object[0]);
  }

  public Object create(Function<Field, @Nullable Object> values) {
    // A loop, because timelines make records on every tick.
    Object[] arguments = new Object[fields.size()];
    for (int i = 0; i < arguments.length; i++) {
      Object value = values.apply(fields.get(i));
      // -0.0 would make a record differ from what its own file reads back as.
      arguments[i] = value instanceof Double number && number == 0 ? (Object) 0.0 : value;
    }
    return call(whole, arguments);
  }

  private Object call(Constructor<?> constructor, Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalArgumentException("Cannot make a " + type, failure);
    }
  }
}
