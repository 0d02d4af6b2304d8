package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.function.ToDoubleFunction;

@Doc("Takes a position, a rotation or a scale from one value to another, and leaves it there.")
@Label("Animate a place or size")
public record AnimateVector(
    @Doc("The property.") Animated animates,
    @Doc("What its values are counted from.") @Label("Goes") Animate.Way way,
    @Doc("Its first value.") @Range(min = -100_000, max = 100_000) Vec3 from,
    @Doc("Its last value, or the amount that it goes by.") @Range(min = -100_000, max = 100_000)
        Vec3 to,
    @Doc(Animate.WAITS) @Label("Holds its start") boolean waits,
    @Doc(Animate.KEYS) List<VectorKey> keys,
    @Doc(Animate.BETWEEN) @Label("Between keys") Animate.Joins joins)
    implements Animate {
  /** A vector on the way. */
  @Doc("A position, a rotation or a scale that a clip passes through.")
  @Label("Key")
  public record VectorKey(
      @Doc(Animate.Keyframe.AT) @Unit("%") @Range(min = 0, max = 100) double at,
      @Doc("Its value there.") @Range(min = -100_000, max = 100_000) Vec3 value)
      implements Animate.Keyframe {
    public VectorKey() {
      this(50, Vec3.ZERO);
    }

    @Override
    public Vec3 vector(ToDoubleFunction<Expression> numbers) {
      return value;
    }
  }

  public AnimateVector {
    keys = List.copyOf(keys);
  }

  public AnimateVector() {
    this(new Animated(), Vec3.ZERO, Vec3.ONE);
  }

  public AnimateVector(Animated animates, Vec3 from, Vec3 to) {
    this(animates, Way.BETWEEN, from, to, true, List.of(), Joins.EASED);
  }

  public static AnimateVector by(Animated animates, Vec3 amount) {
    return new AnimateVector(animates, Way.BY, Vec3.ZERO, amount, true, List.of(), Joins.EASED);
  }

  @Override
  public FieldType type() {
    return FieldType.Plain.VECTOR;
  }

  @Override
  public Vec3 first(ToDoubleFunction<Expression> numbers) {
    return from;
  }

  @Override
  public Vec3 last(ToDoubleFunction<Expression> numbers) {
    return to;
  }
}
