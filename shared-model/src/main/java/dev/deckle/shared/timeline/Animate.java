package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Label;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An effect that takes a property from one value to another, through any keys. Every value is
 * worked on as a vector.
 */
public interface Animate extends Effect, Conditional {
  String KEYS = "The values that it passes through on the way.";
  String BETWEEN = "How it gets from each value to the next.";
  String WAITS =
      "Puts the property at its first value as soon as the timeline starts. It stays there if the clip is passed over.";

  /** What the values are counted from. */
  enum Way {
    @Doc("From one value to another.")
    @Label("From and to")
    BETWEEN,
    @Doc("From whatever the property is as the clip starts.")
    @Label("From where it is")
    ONWARDS,
    @Doc("Its values are added to the property, so that clips add up.")
    @Label("By an amount")
    BY
  }

  /** How keys are joined. */
  enum Joins {
    @Doc("The clip's easing shapes each stretch.")
    @Label("Ease each stretch")
    EASED,
    @Doc("One flowing line through all the keys, along which the clip's easing sets the pace.")
    SMOOTH,
    @Doc("Each value holds until the next.")
    STEPS
  }

  /** A value on the way. */
  interface Keyframe {
    String AT = "How far through the clip it is.";

    /** In per cent of the clip. */
    double at();

    Vec3 vector(ToDoubleFunction<Expression> numbers);
  }

  Animated animates();

  Way way();

  List<? extends Keyframe> keys();

  Joins joins();

  boolean waits();

  /** The type of property that it can animate. */
  FieldType type();

  Vec3 first(ToDoubleFunction<Expression> numbers);

  Vec3 last(ToDoubleFunction<Expression> numbers);

  @Override
  default boolean uses(String field) {
    return switch (field) {
      case "from", "waits" -> way() == Way.BETWEEN;
      case "joins" -> !keys().isEmpty();
      default -> true;
    };
  }

  /** A number, a colour or a vector, as a vector. */
  static Vec3 vector(Object value) {
    if (value instanceof Colour colour) {
      return new Vec3(colour.red(), colour.green(), colour.blue());
    }
    return value instanceof Double number ? new Vec3(number, 0, 0) : (Vec3) value;
  }

  /** The reverse of {@link #vector}, kept within a field's range. */
  static Object value(Vec3 vector, Field field) {
    if (field.type() == FieldType.Plain.COLOUR) {
      return colour(vector);
    }
    double x = Numbers.clamp(vector.x(), field.min(), field.max());
    return field.type() == FieldType.Plain.NUMBER
        ? (Object) x
        : new Vec3(
            x,
            Numbers.clamp(vector.y(), field.min(), field.max()),
            Numbers.clamp(vector.z(), field.min(), field.max()));
  }

  static Colour colour(Vec3 vector) {
    return Colour.of(channel(vector.x()), channel(vector.y()), channel(vector.z()));
  }

  private static int channel(double level) {
    return (int) Math.round(Numbers.clamp(level, 0, 255));
  }
}
