package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.function.ToDoubleFunction;

@Doc(
    "Takes a number from one value to another, and leaves it there. Its expressions are worked out as the clip starts.")
@Label("Animate a number")
public record AnimateNumber(
    @Doc("The property.") Animated animates,
    @Doc("What its values are counted from.") @Label("Goes") Animate.Way way,
    @Doc("Its first value: a number, or any expression.") Expression from,
    @Doc("Its last value, or the amount that it goes by: a number, or any expression.")
        Expression to,
    @Doc(Animate.WAITS) @Label("Holds its start") boolean waits,
    @Doc(Animate.KEYS) List<NumberKey> keys,
    @Doc(Animate.BETWEEN) @Label("Between keys") Animate.Joins joins)
    implements Animate {
  /** A number on the way. */
  @Doc("A number that a clip passes through.")
  @Label("Key")
  @Says("at {at} {value}")
  public record NumberKey(
      @Doc(Animate.Keyframe.AT) @Unit("%") @Range(min = 0, max = 100) double at,
      @Doc("A number, or any expression.") Expression value)
      implements Animate.Keyframe {
    public NumberKey() {
      this(50, Expression.of(0));
    }

    @Override
    public Vec3 vector(ToDoubleFunction<Expression> numbers) {
      return Animate.vector(numbers.applyAsDouble(value));
    }
  }

  public AnimateNumber {
    keys = List.copyOf(keys);
  }

  public AnimateNumber() {
    this(new Animated(), Expression.of(0), Expression.of(1));
  }

  public AnimateNumber(Animated animates, Expression from, Expression to) {
    this(animates, Way.BETWEEN, from, to, true, List.of(), Joins.EASED);
  }

  @Override
  public FieldType type() {
    return FieldType.Plain.NUMBER;
  }

  @Override
  public Vec3 first(ToDoubleFunction<Expression> numbers) {
    return Animate.vector(numbers.applyAsDouble(from));
  }

  @Override
  public Vec3 last(ToDoubleFunction<Expression> numbers) {
    return Animate.vector(numbers.applyAsDouble(to));
  }
}
