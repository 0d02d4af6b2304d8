package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Colour;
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

@Doc("Takes a colour from one value to another, and leaves it there.")
@Label("Animate a colour")
public record AnimateColour(
    @Doc("The property.") Animated animates,
    @Doc("Starts from whatever the colour is as the clip starts.") @Label("From what it is")
        boolean onwards,
    @Doc("Its first colour.") Colour from,
    @Doc("Its last colour.") Colour to,
    @Doc(Animate.WAITS) @Label("Holds its start") boolean waits,
    @Doc(Animate.KEYS) List<ColourKey> keys,
    @Doc(Animate.BETWEEN) @Label("Between keys") Animate.Joins joins)
    implements Animate {
  /** A colour on the way. */
  @Doc("A colour that a clip passes through.")
  @Label("Key")
  @Says("at {at} {value}")
  public record ColourKey(
      @Doc(Animate.Keyframe.AT) @Unit("%") @Range(min = 0, max = 100) double at,
      @Doc("Its colour there.") Colour value)
      implements Animate.Keyframe {
    public ColourKey() {
      this(50, Colour.WHITE);
    }

    @Override
    public Vec3 vector(ToDoubleFunction<Expression> numbers) {
      return Animate.vector(value);
    }
  }

  public AnimateColour {
    keys = List.copyOf(keys);
  }

  public AnimateColour() {
    this(new Animated(), Colour.BLACK, Colour.WHITE);
  }

  public AnimateColour(Animated animates, Colour from, Colour to) {
    this(animates, false, from, to, true, List.of(), Joins.EASED);
  }

  @Override
  public Way way() {
    return onwards ? Way.ONWARDS : Way.BETWEEN;
  }

  @Override
  public FieldType type() {
    return FieldType.Plain.COLOUR;
  }

  @Override
  public Vec3 first(ToDoubleFunction<Expression> numbers) {
    return Animate.vector(from);
  }

  @Override
  public Vec3 last(ToDoubleFunction<Expression> numbers) {
    return Animate.vector(to);
  }
}
