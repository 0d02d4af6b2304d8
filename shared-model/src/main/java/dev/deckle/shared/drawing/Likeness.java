package dev.deckle.shared.drawing;

import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores flat drawings against a shape. */
public final class Likeness {
  /** The misfit that scores 50. */
  private static final double HALF_MARKS = 0.175;

  private static final int TURNS = 24;
  private static final double MOST_TILT = Math.toRadians(30);

  /**
   * A drawing may be this many times longer than the shape, for its size, before it loses marks as
   * a scribble.
   */
  private static final double LONGEST = 1.35;

  private static final List<Double> STEPS = List.of(0.1, 0.05, 0.05, 0.025);

  /** A drawing may have this many more strokes than the designer's. */
  private static final int SPARE_STROKES = 5;

  private record Fit(Register register, double misfit) {}

  private final DrawnShape shape;
  private final @Nullable Dots wanted;

  public Likeness(DrawnShape shape) {
    this.shape = shape;
    wanted = Dots.of(shape.lines().stream().map(DrawnShape.Line::points).toList()).orElse(null);
  }

  /** A shape with no lines, which nothing matches. */
  public boolean isBlank() {
    return wanted == null;
  }

  /** How many of the newest strokes can be part of it. */
  public int mostStrokes() {
    return shape.lines().size() + SPARE_STROKES;
  }

  /**
   * The best score of the newest stroke with any number of those just before it, so that an earlier
   * try is no obstacle.
   *
   * @param strokes the oldest first
   * @param flattened lays some of them flat
   */
  public double ofNewest(List<List<Vec3>> strokes, UnaryOperator<List<List<Vec3>>> flattened) {
    return IntStream.rangeClosed(1, Math.min(strokes.size(), mostStrokes()))
        .mapToDouble(
            count -> of(flattened.apply(strokes.subList(strokes.size() - count, strokes.size()))))
        .max()
        .orElse(0);
  }

  /** From 0 to 100. The lines have X to the right and Y up. */
  public double of(List<List<Vec3>> lines) {
    Dots drawn = Dots.of(lines).orElse(null);
    Dots against = wanted;
    if (drawn == null
        || against == null
        || Math.abs(StrictMath.log(drawn.length() / against.length())) > StrictMath.log(2)) {
      return 0;
    }
    double mostTurn = shape.anyWayUp() ? Double.POSITIVE_INFINITY : MOST_TILT;
    Fit best =
        bestOf(
            IntStream.range(-TURNS / 2, TURNS / 2)
                .mapToObj(i -> new Register(2 * Math.PI * i / TURNS))
                .filter(register -> Math.abs(register.turn()) <= mostTurn),
            drawn,
            against);
    for (double step : STEPS) {
      best =
          bestOf(
              Stream.concat(Stream.of(best.register), best.register.neighbours(step, mostTurn)),
              drawn,
              against);
    }
    double excess = Math.max(1, drawn.length() / (LONGEST * against.length()));
    return Math.floor(
        100 / (1 + StrictMath.pow(best.misfit / HALF_MARKS, 4)) / (excess * excess) + 0.5);
  }

  private static Fit bestOf(Stream<Register> registers, Dots drawn, Dots against) {
    return registers
        .map(register -> new Fit(register, drawn.misfit(against, register)))
        .min(Comparator.comparingDouble(Fit::misfit))
        .orElseThrow();
  }
}
