package dev.deckle.shared.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LikenessTest {
  private static final double PASS = new DrawnShape().passMark();
  private final Random random = new Random(11);

  private static DrawnShape shape(StockShape stock) {
    return new DrawnShape().withLines(stock.lines());
  }

  private static List<List<Vec3>> lines(StockShape stock) {
    return stock.lines().stream().map(DrawnShape.Line::points).toList();
  }

  /**
   * At any size and angle, out of proportion, wavering, and in pieces that go either way round in
   * any order.
   */
  private List<List<Vec3>> byHand(StockShape stock) {
    Quat turn = Quat.around(Vec3.BACK, random.nextDouble(360));
    Vec3 size = new Vec3(random.nextDouble(0.88, 1.12), 1, 1).times(random.nextDouble(0.05, 20));
    double[] phases = random.doubles(4, 0, 7).toArray();
    UnaryOperator<Vec3> waver =
        at ->
            at.plus(
                new Vec3(
                    0.04 * Math.sin(3 * at.y() + phases[0])
                        + 0.012 * Math.sin(11 * at.y() + phases[1])
                        + 0.004 * random.nextGaussian(),
                    0.04 * Math.sin(3 * at.x() + phases[2])
                        + 0.012 * Math.sin(11 * at.x() + phases[3])
                        + 0.004 * random.nextGaussian(),
                    0));
    List<List<Vec3>> strokes = new ArrayList<>();
    for (List<Vec3> line : lines(stock)) {
      List<Vec3> drawn =
          Lines.evenly(line, 120).stream()
              .map(waver)
              .map(at -> turn.turn(at.times(size)).plus(Vec3.RIGHT.times(40)))
              .toList();
      int lifted = random.nextInt(10, 110);
      for (List<Vec3> part : List.of(drawn.subList(0, lifted), drawn.subList(lifted + 1, 120))) {
        List<Vec3> stroke = new ArrayList<>(part);
        if (random.nextBoolean()) {
          Collections.reverse(stroke);
        }
        strokes.add(stroke);
      }
    }
    Collections.shuffle(strokes, random);
    return strokes;
  }

  @Test
  void anUnsteadyDrawingMatchesItsOwnShapeAndNoOther() {
    for (StockShape drawn : StockShape.values()) {

      for (StockShape wanted : StockShape.values()) {
        Likeness likeness = new Likeness(shape(wanted));
        for (int i = 0; i < 6; i++) {
          assertThat(likeness.of(byHand(drawn)) >= PASS)
              .as("%s as %s", drawn, wanted)
              .isEqualTo(drawn == wanted);
        }
      }
    }
  }

  @Test
  void anUprightShapeMustNotBeUpsideDown() {
    Likeness upright = new Likeness(Yard.with(shape(StockShape.HEART), "anyWayUp", false));
    DoubleFunction<List<List<Vec3>>> turned =
        degrees ->
            List.of(
                lines(StockShape.HEART).get(0).stream()
                    .map(Quat.around(Vec3.BACK, degrees)::turn)
                    .toList());
    assertThat(upright.of(turned.apply(20))).isGreaterThan(90);
    assertThat(upright.of(turned.apply(180))).isLessThan(PASS);
  }

  @Test
  void aScribbleAnUnfinishedCircleAndADotMatchNothing() {
    Likeness circle = new Likeness(shape(StockShape.CIRCLE));
    assertThat(circle.of(List.of(lines(StockShape.CIRCLE).get(0).subList(0, 24)))).isLessThan(PASS);
    assertThat(circle.of(List.of(List.of(Vec3.UP, Vec3.UP), List.of(Vec3.ZERO)))).isZero();
    for (StockShape stock : StockShape.values()) {
      for (int corners = 6; corners < 40; corners += 3) {
        List<Vec3> scribble =
            Stream.generate(() -> new Vec3(random.nextDouble(), random.nextDouble(), 0))
                .limit(corners)
                .toList();
        assertThat(new Likeness(shape(stock)).of(List.of(scribble)))
            .as("%s", stock)
            .isLessThan(PASS);
      }
    }
  }

  @Test
  void earlierStrokesAreNoObstacleButLaterOnesAre() {
    Likeness cross = new Likeness(shape(StockShape.CROSS));
    List<Vec3> stray = List.of(Vec3.RIGHT.times(2), new Vec3(3, 1, 0));
    List<List<Vec3>> two = lines(StockShape.CROSS);
    assertThat(cross.ofNewest(List.of(stray, two.get(0), two.get(1)), flat -> flat))
        .isGreaterThan(95);
    assertThat(cross.ofNewest(List.of(two.get(0), two.get(1), stray), flat -> flat))
        .isLessThan(PASS);
  }

  @Test
  void aDrawingOnAWallOrAFloorIsReadAsThePlayerSeesIt() {
    Likeness spiral = new Likeness(Yard.with(shape(StockShape.SPIRAL), "anyWayUp", false));
    for (double pitch : List.of(0.0, -90.0)) {
      Pose surface = new Pose(new Vec3(4, 0, 7), Quat.ofDegrees(new Vec3(pitch, 130, 0)));
      List<List<Vec3>> drawn =
          List.of(lines(StockShape.SPIRAL).get(0).stream().map(surface::toWorld).toList());
      assertThat(spiral.of(Lines.flattened(drawn, surface.toWorld(new Vec3(0.3, -2, 1.5)))))
          .isGreaterThan(95);
      assertThat(spiral.of(Lines.flattened(drawn, surface.toWorld(new Vec3(0.3, -2, -1.5)))))
          .isLessThan(PASS);
    }
  }

  @Test
  void whatLooksRightFromTheEyesPassesThoughItIsLongOnTheFloor() {
    Likeness circle = new Likeness(shape(StockShape.CIRCLE));
    Pose view = new Pose(Vec3.UP.times(1.6), Quat.around(Vec3.RIGHT, -28));
    List<List<Vec3>> drawn =
        List.of(
            lines(StockShape.CIRCLE).get(0).stream()
                .map(
                    point ->
                        new Ray(
                                view.position(),
                                view.rotation().turn(point.times(0.15).plus(Vec3.FORWARD)))
                            .meet(new Plane(Vec3.ZERO, Vec3.UP))
                            .orElseThrow())
                .toList());
    assertThat(circle.of(Lines.flattened(drawn, view.position()))).isLessThan(PASS);
    assertThat(circle.of(Lines.seen(drawn, view.position()))).isGreaterThan(95);
  }

  @Test
  void aTriangleWithOpenCornersPasses() {
    List<List<Vec3>> drawn =
        List.of(
            List.of(
                new Vec3(64, 103, 0),
                new Vec3(88, 55, 0),
                new Vec3(105, 7, 0),
                new Vec3(50, 6, 0),
                Vec3.ZERO),
            List.of(new Vec3(8, 25, 0), new Vec3(37, 99, 0)));
    assertThat(new Likeness(shape(StockShape.TRIANGLE)).of(drawn)).isGreaterThan(PASS);
  }
}
