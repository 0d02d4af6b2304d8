package dev.deckle.shared.schema;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** The types that a declared field can have. Files, checks and editors each handle every one. */
public sealed interface FieldType {
  /** A single value. */
  enum Plain implements FieldType {
    YES_OR_NO,
    NUMBER,
    WHOLE_NUMBER,
    TEXT,
    VECTOR,
    COLOUR,
    ID,
    PATCH,
    EXPRESSION
  }

  /** One of an enum's constants. */
  record Choice(List<Enum<?>> choices) implements FieldType {}

  /** A {@link Ref}, or nothing. */
  record Reference(Class<? extends Named> target) implements FieldType {}

  /** A record of one known type. */
  record Group(Class<?> type) implements FieldType {}

  /** A record of any of the kinds that the catalogue lists for an interface. */
  record Variant(Class<?> family) implements FieldType {}

  /** A {@link List}. */
  record ListOf(FieldType item) implements FieldType {}

  /** A {@link SortedMap} from references to values. */
  record Table(Reference key, FieldType value) implements FieldType {}

  /** The type of a field that is declared with a Java type. */
  static FieldType of(Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      if (generic.getRawType() == Ref.class) {
        return new Reference(((Class<?>) arguments[0]).asSubclass(Named.class));
      }
      if (generic.getRawType() == List.class) {
        return new ListOf(of(arguments[0]));
      }
      if (generic.getRawType() == SortedMap.class) {
        return new Table((Reference) of(arguments[0]), of(arguments[1]));
      }
    } else if (type instanceof Class<?> raw) {
      Plain plain =
          Map.<Class<?>, Plain>of(
                  boolean.class,
                  Plain.YES_OR_NO,
                  double.class,
                  Plain.NUMBER,
                  int.class,
                  Plain.WHOLE_NUMBER,
                  String.class,
                  Plain.TEXT,
                  Vec3.class,
                  Plain.VECTOR,
                  Colour.class,
                  Plain.COLOUR,
                  Id.class,
                  Plain.ID,
                  Patch.class,
                  Plain.PATCH,
                  Expression.class,
                  Plain.EXPRESSION)
              .get(raw == Double.class ? double.class : raw);
      if (plain != null) {
        return plain;
      }
      if (raw.isEnum()) {
        return new Choice(List.of((Enum<?>[]) raw.getEnumConstants()));
      }
      if (raw.isRecord()) {
        return new Group(raw);
      }
      if (raw.isInterface()) {
        return new Variant(raw);
      }
    }
    throw new IllegalArgumentException("A declared field cannot be a " + type);
  }
}
