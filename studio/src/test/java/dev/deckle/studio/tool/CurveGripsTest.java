package dev.deckle.studio.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.RandomCurves;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.edit.TangentEdits;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CurveGripsTest {
  private static final Area AREA = new Area(0, 0, 600, 400);

  /** 100 pixels to a second, and to a metre. */
  private static final Plot PLOT = Plot.showing(AREA, 0, 6, -1, 3);

  private static final Curve HILL =
      new Curve()
          .withKeys(
              List.of(
                  new Key(),
                  Key.sloping(1, 1, 1),
                  new Key(2, 2, Key.Tangent.FLAT),
                  new Key(4, 0, Key.Tangent.SMOOTH)));

  private final Random random = new Random(11);

  @Test
  void draggedKeysKeepTheirOrderAndTangentsAndLeaveTheOthersAlone() {
    for (int run = 0; run < 400; run++) {
      Curve curve = RandomCurves.of(random);
      Set<Integer> chosen =
          IntStream.range(0, curve.keys().size())
              .filter(i -> random.nextBoolean())
              .boxed()
              .collect(Collectors.toSet());
      CurveGrips grips = new CurveGrips(curve, chosen, Plot.framing(AREA, curve));
      for (CurveGrips.Grip grip :
          Stream.<CurveGrips.Grip>concat(grips.dots().stream(), grips.edges().stream()).toList()) {
        List<Key> keys =
            grips
                .dragged(
                    grip,
                    300 * random.nextGaussian(),
                    300 * random.nextGaussian(),
                    random.nextBoolean(),
                    random.nextBoolean())
                .keys();
        assertThat(keys.stream().map(Key::time))
            .doesNotHaveDuplicates()
            .allMatch(time -> time >= 0);
        assertThat(keys.stream().map(Key::tangent))
            .isEqualTo(curve.keys().stream().map(Key::tangent).toList());
        IntStream.range(0, keys.size())
            .filter(i -> !chosen.contains(i))
            .forEach(i -> assertThat(keys.get(i)).isEqualTo(curve.keys().get(i)));
      }
    }
  }

  @Test
  void scalingEveryKeyScalesTheWholeShape() {
    for (int run = 0; run < 200; run++) {
      Curve curve = RandomCurves.of(random);
      Set<Integer> all =
          IntStream.range(0, curve.keys().size()).boxed().collect(Collectors.toSet());
      Curve scaled = CurveEdits.scaleValue(CurveEdits.scaleTime(curve, all, 0, 2), all, 0, -3);
      double time = random.nextDouble(curve.duration() + 1);
      assertThat(scaled.valueAt(2 * time)).isCloseTo(-3 * curve.valueAt(time), within(1e-6));
    }
  }

  @Test
  void takingAKeyInHandDoesNotChangeTheShape() {
    for (int run = 0; run < 200; run++) {
      Curve curve =
          RandomCurves.of(
              random,
              List.of(Key.Tangent.SMOOTH, Key.Tangent.FLAT, Key.Tangent.LINEAR, Key.Tangent.FREE));
      Set<Integer> one = Set.of(random.nextInt(curve.keys().size()));
      double time = random.nextDouble(curve.duration());
      assertThat(TangentEdits.setTangent(curve, one, Key.Tangent.BROKEN).valueAt(time))
          .isCloseTo(curve.valueAt(time), within(1e-3));
      assertThat(TangentEdits.setWeighted(curve, one, true).valueAt(time))
          .isCloseTo(curve.valueAt(time), within(1e-3));
    }
  }

  @Test
  void aHandleTakesTheOtherAlongUnlessShiftBreaksIt() {
    CurveGrips grips = new CurveGrips(HILL, Set.of(2), PLOT);
    CurveGrips.Knob out = grips.knobs().get(1);
    double length = out.at().x() - 200;
    assertThat(grips.dragged(out, 0, length, false, false).keys().get(2))
        .isEqualTo(Key.sloping(2, 2, -1));
    assertThat(grips.dragged(out, 0, length, false, true).keys().get(2))
        .extracting(Key::tangent, Key::slopeIn, Key::slopeOut)
        .containsExactly(Key.Tangent.BROKEN, 0.0, -1.0);
  }

  @Test
  void aWeightedHandleStaysBetweenItsKeyAndTheNext() {
    CurveGrips grips =
        new CurveGrips(TangentEdits.setWeighted(HILL, Set.of(2), true), Set.of(2), PLOT);
    CurveGrips.Knob out = grips.knobs().get(1);
    assertThat(
            DoubleStream.of(-900, 300 - out.at().x(), 900)
                .map(right -> grips.dragged(out, right, 0, false, false).keys().get(2).weightOut()))
        .containsExactly(0.01, 0.5, 1.0);
  }

  @Test
  void snappingPutsAKeyOnTheGridAndShiftKeepsItToOneAxis() {
    CurveGrips grips = new CurveGrips(HILL, Set.of(1), PLOT);
    CurveGrips.Dot dot = grips.dots().get(1);
    assertThat(grips.dragged(dot, 33, -18, true, false).keys().get(1))
        .isEqualTo(Key.sloping(1.3, 1.2, 1));
    assertThat(grips.dragged(dot, 33, -18, false, true).keys().get(1))
        .isEqualTo(Key.sloping(1.33, 1, 1));
  }

  @Test
  void pastedKeysTakeThePlaceOfThoseThatTheyCover() {
    List<Key> copied = CurveEdits.fromText(CurveEdits.toText(CurveEdits.keys(HILL, Set.of(0, 1))));
    assertThat(CurveEdits.paste(HILL, copied, 1.5).keys())
        .containsExactly(
            new Key(),
            Key.sloping(1, 1, 1),
            new Key().at(1.5, 0),
            Key.sloping(2.5, 1, 1),
            HILL.keys().get(3));
  }
}
