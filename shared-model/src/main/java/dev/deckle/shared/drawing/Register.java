package dev.deckle.shared.drawing;

import java.util.stream.Stream;

/**
 * How a drawing is laid on a shape. A hand seldom gets proportions right, so it may be stretched a
 * little.
 *
 * @param turn in radians
 */
record Register(double turn, double stretch, double lean, double right, double up) {
  private static final double MOST_STRETCH = 0.14;

  Register(double turn) {
    this(turn, 0, 0, 0, 0);
  }

  /** Those that differ from it by a step in one number, and turn no further than some radians. */
  Stream<Register> neighbours(double step, double mostTurn) {
    return Stream.of(-step, step)
        .flatMap(
            by ->
                Stream.of(
                    new Register(turn + by, stretch, lean, right, up),
                    new Register(turn, stretch + by, lean, right, up),
                    new Register(turn, stretch, lean + by, right, up),
                    new Register(turn, stretch, lean, right + by, up),
                    new Register(turn, stretch, lean, right, up + by)))
        .filter(
            next ->
                Math.abs(next.turn) <= mostTurn
                    && Math.hypot(next.stretch, next.lean) <= MOST_STRETCH);
  }
}
