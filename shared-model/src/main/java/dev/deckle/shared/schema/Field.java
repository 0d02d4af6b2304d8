package dev.deckle.shared.schema;

import dev.deckle.shared.math.Numbers;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One field of a declared record.
 *
 * @param unit empty where it has none
 * @param ifEmpty what an empty reference means, or null where one must be chosen
 */
public record Field(
    String name,
    FieldType type,
    String label,
    String doc,
    String unit,
    double min,
    double max,
    boolean hidden,
    boolean oneOfEach,
    @Nullable String ifEmpty,
    Method accessor) {
  static Field of(RecordComponent declared) {
    Unit unit = declared.getAnnotation(Unit.class);
    Range range = declared.getAnnotation(Range.class);
    IfEmpty ifEmpty = declared.getAnnotation(IfEmpty.class);
    FieldType type = FieldType.of(declared.getGenericType());
    Method accessor = declared.getAccessor();
    // Or every read would check its caller.
    accessor.setAccessible(true);
    return new Field(
        declared.getName(),
        type,
        Words.label(declared, declared.getName()),
        Words.doc(declared),
        unit == null ? "" : unit.value(),
        range == null ? Double.NEGATIVE_INFINITY : range.min(),
        range == null ? Double.POSITIVE_INFINITY : range.max(),
        type == FieldType.Plain.ID || declared.isAnnotationPresent(Hidden.class),
        declared.isAnnotationPresent(OneOfEach.class),
        ifEmpty == null ? null : ifEmpty.value(),
        accessor);
  }

  public @Nullable Object read(Object owner) {
    try {
      return accessor.invoke(owner);
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError(name, failure);
    }
  }

  public <A extends Annotation> Optional<A> annotation(Class<A> kind) {
    return Optional.ofNullable(accessor.getAnnotation(kind));
  }

  public boolean hasRange() {
    return Double.isFinite(min);
  }

  public boolean allows(double number) {
    return number >= min && number <= max;
  }

  /** For example "0 to 1" or "0.1 to 20 m". */
  public String rangeInWords() {
    return (Numbers.brief(min) + " to " + Numbers.brief(max) + " " + unit).strip();
  }
}
