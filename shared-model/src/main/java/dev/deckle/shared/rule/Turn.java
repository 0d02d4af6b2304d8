package dev.deckle.shared.rule;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("Turns objects about their own origins.")
@Says("turn {object} by {angle} about {axis} over {time}")
public record Turn(
    @Doc("What is turned.") Target object,
    @Doc("How far, anticlockwise.") @Unit("°") Expression angle,
    @Doc("Which of its own axes.") Axis axis,
    @Doc("How long it takes; 0 is at once.") @Unit("s") @Range(min = 0, max = 3600) double time)
    implements Action {
  /** An object's own axes. */
  public enum Axis {
    X,
    Y,
    Z;

    public Vec3 direction() {
      return Vec3.ZERO.withAxis(List.of(values()).indexOf(this), 1);
    }
  }

  public Turn() {
    this(new Target(), Expression.of(90), Axis.Y, 1);
  }
}
