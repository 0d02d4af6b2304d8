package dev.deckle.studio.edit;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Handle;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.Side;
import dev.deckle.shared.math.Numbers;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Changes how a curve runs through its keys. A key that is taken in hand starts from the slopes
 * that it had.
 */
public final class TangentEdits {
  private TangentEdits() {}

  public static Curve setTangent(Curve curve, Set<Integer> chosen, Key.Tangent tangent) {
    return change(
        curve,
        chosen,
        i -> {
          Key key = curve.keys().get(i);
          Handle in = curve.handle(i, Side.IN);
          Handle out = curve.handle(i, Side.OUT);
          return key.shaped(
              tangent,
              key.weighted(),
              tangent == Key.Tangent.FREE
                  ? new Handle((in.slope() + out.slope()) / 2, in.weight())
                  : in,
              out);
        });
  }

  public static Curve setWeighted(Curve curve, Set<Integer> chosen, boolean weighted) {
    return change(
        curve,
        chosen,
        i -> {
          Key key = curve.keys().get(i);
          return key.weighted() == weighted
              ? key
              : key.shaped(
                  byHand(curve, i), weighted, curve.handle(i, Side.IN), curve.handle(i, Side.OUT));
        });
  }

  /**
   * The other handle stays in line with it, unless the key is broken or {@code breaking} makes it
   * so.
   */
  public static Curve setHandle(
      Curve curve, int index, Side side, Handle wanted, boolean breaking) {
    Key key = curve.keys().get(index);
    Key.Tangent tangent = breaking ? Key.Tangent.BROKEN : byHand(curve, index);
    Handle moved =
        new Handle(Numbers.clamp(wanted.slope(), -Key.STEEPEST, Key.STEEPEST), wanted.weight());
    Handle was = curve.handle(index, side.other());
    Handle other = tangent == Key.Tangent.FREE ? new Handle(moved.slope(), was.weight()) : was;
    return change(
        curve,
        Set.of(index),
        i ->
            key.shaped(
                tangent,
                key.weighted(),
                side == Side.IN ? moved : other,
                side == Side.IN ? other : moved));
  }

  /** The tangent that gives a key's present shape by its handles. */
  private static Key.Tangent byHand(Curve curve, int index) {
    Key.Tangent tangent = curve.keys().get(index).tangent();
    if (tangent.isByHand()) {
      return tangent;
    }
    return curve.handle(index, Side.IN).slope() == curve.handle(index, Side.OUT).slope()
        ? Key.Tangent.FREE
        : Key.Tangent.BROKEN;
  }

  private static Curve change(Curve curve, Set<Integer> chosen, IntFunction<Key> change) {
    return curve.withKeys(
        IntStream.range(0, curve.keys().size())
            .mapToObj(i -> chosen.contains(i) ? change.apply(i).tidied() : curve.keys().get(i))
            .toList());
  }
}
