package dev.deckle.shared.curve;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.function.DoubleUnaryOperator;

@Doc("A point that a curve passes through.")
public record Key(
    @Doc("When the curve passes through it.") @Unit("s") @Range(min = 0, max = 3600) double time,
    @Doc("The curve's value there: metres, where it moves the player.")
        @Range(min = -10_000, max = 10_000)
        double value,
    @Doc("How the curve runs through it.") Tangent tangent,
    @Doc("Whether the length of its handles counts, as well as their slope.") boolean weighted,
    @Doc("The slope at which the curve arrives. A free key leaves at it too.")
        @Range(min = -Key.STEEPEST, max = Key.STEEPEST)
        double slopeIn,
    @Doc("The slope at which the curve leaves a broken key.")
        @Range(min = -Key.STEEPEST, max = Key.STEEPEST)
        double slopeOut,
    @Doc("How far its handle reaches back, as a share of the time to the key before.")
        @Range(min = Handle.LIGHTEST, max = 1)
        double weightIn,
    @Doc("How far its handle reaches on, as a share of the time to the next key.")
        @Range(min = Handle.LIGHTEST, max = 1)
        double weightOut)
    implements Conditional {
  public static final double STEEPEST = 100_000;

  private static final int DECIMALS = 4;

  /** What the weights hold while they do not count. */
  private static final double IDLE_WEIGHT = 0.5;

  /** How the slope at a key is found. */
  public enum Tangent {
    @Doc("Smooth, and never overshoots a neighbouring key.")
    @Label("Auto")
    SMOOTH,
    @Doc("Level, as at the top of a jump.")
    @Label("Level")
    FLAT,
    @Doc("Straight towards each neighbour.")
    LINEAR,
    @Doc("Holds its value until the next key, and steps there.")
    CONSTANT,
    @Doc("One slope through the key, set by its handles.")
    FREE,
    @Doc("A slope of its own on each side, so that the curve can turn a corner.")
    BROKEN;

    public boolean isByHand() {
      return this == FREE || this == BROKEN;
    }
  }

  public Key() {
    this(0, 0, Tangent.SMOOTH);
  }

  public Key(double time, double value, Tangent tangent) {
    this(time, value, tangent, false, 0, 0, IDLE_WEIGHT, IDLE_WEIGHT);
  }

  /** A free key. */
  public static Key sloping(double time, double value, double slope) {
    return new Key(time, value, Tangent.FREE, false, slope, slope, IDLE_WEIGHT, IDLE_WEIGHT);
  }

  public Key at(double newTime, double newValue) {
    return new Key(newTime, newValue, tangent, weighted, slopeIn, slopeOut, weightIn, weightOut);
  }

  /** The same point, run through in another way. What that way does not use is not kept. */
  public Key shaped(Tangent how, boolean withWeights, Handle in, Handle out) {
    return !how.isByHand()
        ? new Key(time, value, how)
        : new Key(
            time,
            value,
            how,
            withWeights,
            in.slope() + 0.0,
            (how == Tangent.FREE ? in : out).slope() + 0.0,
            withWeights ? in.weight() : IDLE_WEIGHT,
            withWeights ? out.weight() : IDLE_WEIGHT);
  }

  /**
   * With the handles that it would have on a curve that is made longer and higher by some factors.
   */
  public Key stretched(double inTime, double inValue) {
    DoubleUnaryOperator steeper =
        slope -> Numbers.clamp(slope * inValue / inTime, -STEEPEST, STEEPEST);
    return new Key(
        time,
        value,
        tangent,
        weighted,
        steeper.applyAsDouble(slopeIn),
        steeper.applyAsDouble(slopeOut),
        weightIn,
        weightOut);
  }

  /** Without the binary dust that would show in a file. */
  public Key tidied() {
    DoubleUnaryOperator tidy = number -> Numbers.round(number, DECIMALS);
    return new Key(
        tidy.applyAsDouble(time),
        tidy.applyAsDouble(value),
        tangent,
        weighted,
        tidy.applyAsDouble(slopeIn),
        tidy.applyAsDouble(slopeOut),
        tidy.applyAsDouble(weightIn),
        tidy.applyAsDouble(weightOut));
  }

  /** The handle that was set by hand on one side. */
  Handle handle(Side side) {
    return new Handle(
        side == Side.OUT && tangent == Tangent.BROKEN ? slopeOut : slopeIn,
        !weighted ? Handle.EVEN : side == Side.IN ? weightIn : weightOut);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "weighted", "slopeIn" -> tangent.isByHand();
      case "slopeOut" -> tangent == Tangent.BROKEN;
      case "weightIn", "weightOut" -> tangent.isByHand() && weighted;
      default -> true;
    };
  }
}
