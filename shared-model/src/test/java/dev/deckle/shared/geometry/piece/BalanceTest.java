package dev.deckle.shared.geometry.piece;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BalanceTest {
  private static double[] sorted(Vec3 inertia) {
    return DoubleStream.of(inertia.x(), inertia.y(), inertia.z()).sorted().toArray();
  }

  @Test
  void aTurnedBoxHasTheTextbookInertiaAboutItsOwnAxesEvenInsideOut() {
    Random random = new Random(1);
    for (int run = 0; run < 20; run++) {
      Pose pose =
          new Pose(
              Forms.direction(random).times(5),
              Quat.around(Forms.direction(random), random.nextDouble(360)));
      Mesh box = Forms.box(-0.5, -1, -2, 0.5, 1, 2).transformed(Affine.of(pose, Vec3.ONE));
      Balance balance = Balance.of(Solid.of(run % 2 == 0 ? box : Forms.insideOut(box)), 0.01);
      assertThat(balance.frame().position().distance(pose.position())).isLessThan(1e-5);
      assertThat(sorted(balance.inertia()))
          .containsExactly(new double[] {5.0 / 12, 17.0 / 12, 20.0 / 12}, within(1e-4));
      Vec3 longWay = balance.frame().rotation().inverse().turn(pose.rotation().turn(Vec3.BACK));
      assertThat(longWay.times(longWay).dot(balance.inertia())).isCloseTo(5.0 / 12, within(1e-4));
    }
  }

  @Test
  void aHollowShapeBalancesWhereItsMatterIsAndNotWhereItsHullIs() {
    assertThat(
            Balance.of(Solid.of(Forms.U), 0.01)
                .frame()
                .position()
                .distance(new Vec3(1.5, 0.9, 0.5)))
        .isLessThan(1e-6);
  }

  @Test
  void aSheetWeighsItsAreaTimesItsThickness() {
    Mesh flag =
        Forms.of(
            Stream.of(
                new Triangle(new Vec3(2, 0, 0.5), new Vec3(4, 0, 0.5), new Vec3(4, 1, 0.5)),
                new Triangle(new Vec3(2, 0, 0.5), new Vec3(4, 1, 0.5), new Vec3(2, 1, 0.5))));
    assertThat(sorted(Balance.of(Solid.of(flag), 0.01).inertia()))
        .containsExactly(new double[] {1.0 / 12, 4.0 / 12, 5.0 / 12}, within(1e-6));
    assertThat(
            Balance.of(Solid.of(Shapes.joined(Forms.CUBE, flag)), 0.5)
                .frame()
                .position()
                .distance(new Vec3(1.75, 0.5, 0.5)))
        .isLessThan(1e-6);
  }
}
