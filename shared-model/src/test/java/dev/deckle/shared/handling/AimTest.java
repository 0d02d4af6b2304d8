package dev.deckle.shared.handling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sweeps the look from many viewpoints, in steps of a quarter of a degree. */
class AimTest {
  private static final double STEP = 0.25;
  private static final Vec3 DOWN = Vec3.UP.negated();

  /** From the side, above, below, along each axis both ways, just off those, and at random. */
  private static List<Vec3> eyes() {
    Random random = new Random(3);
    List<Vec3> eyes = new ArrayList<>();
    for (Vec3 axis : List.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK)) {
      for (double away : new double[] {-2, -0.7, 0.7, 2}) {
        eyes.add(axis.times(away));
        eyes.add(axis.times(away).plus(new Vec3(0.02, -0.05, 0.03)));
      }
    }
    for (int i = 0; i < 40; i++) {
      eyes.add(direction(random).times(0.6 + 1.6 * random.nextDouble()));
    }
    return eyes;
  }

  private static Vec3 direction(Random random) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
  }

  private static Ray look(Vec3 eye, Vec3 at) {
    return new Ray(eye, at.minus(eye).unit());
  }

  /** Whole circles through the grip and beside it, which take in looking straight away. */
  private static void sweep(Vec3 eye, Vec3 grip, BiConsumer<Ray, Ray> step) {
    Random random = new Random(7);
    for (int circle = 0; circle < 8; circle++) {
      Vec3 ahead = grip.minus(eye).unit().plus(direction(random).times(circle / 16.0)).unit();
      Quat turn = Quat.around(direction(random).without(ahead).unit(), STEP);
      for (int i = 0; i < 360 / STEP; i++) {
        Vec3 next = turn.turn(ahead);
        step.accept(new Ray(eye, ahead), new Ray(eye, next));
        ahead = next;
      }
    }
  }

  @Test
  void aSlideNeverJumpsAsTheLookSweeps() {
    for (Vec3 eye : eyes()) {
      SlideAim aim = new SlideAim(Vec3.ZERO, Vec3.BACK, eye, DOWN);

      sweep(
          eye,
          Vec3.ZERO,
          (from, to) -> {
            double change = Math.abs(aim.offset(to) - aim.offset(from));
            boolean inView = to.direction().dot(eye.unit()) < -0.7;
            assertThat(change).as("from %s", eye).isLessThan(eye.length() * (inView ? 0.04 : 0.14));
            assertThat(Math.abs(aim.offset(to))).isLessThan(6 * eye.length());
          });
    }
  }

  @Test
  void aSlideNeverJumpsAsTheEyeCrossesItsAxis() {
    for (Vec3 way : List.of(Vec3.UP, Vec3.RIGHT)) {
      SlideAim aim = new SlideAim(Vec3.ZERO, Vec3.BACK, Vec3.BACK, DOWN);
      Vec3 looking = new Vec3(0.1, -0.1, -1).unit();
      for (double off = -0.5; off < 0.5; off += 0.001) {
        assertThat(aim.offset(new Ray(Vec3.BACK.plus(way.times(off + 0.001)), looking)))
            .isCloseTo(aim.offset(new Ray(Vec3.BACK.plus(way.times(off)), looking)), within(0.025));
      }
    }
  }

  @Test
  void aSlideGoesExactlyWhereItIsLookedAtUnlessTheLookGrazesIt() {
    int exact = 0;
    for (Vec3 eye : eyes()) {
      for (double along = -0.3; along < 0.31; along += 0.1) {
        Ray look = look(eye, Vec3.BACK.times(along));
        if (look.direction().without(Vec3.BACK).length() > 1.7 * SlideAim.GRAZING
            && eye.unit().without(Vec3.BACK).length() > SlideAim.GRAZING) {
          assertThat(new SlideAim(Vec3.ZERO, Vec3.BACK, eye, DOWN).offset(look))
              .isCloseTo(along, within(1e-6));
          exact++;
        }
      }
    }
    assertThat(exact).isGreaterThan(300);
  }

  @Test
  void lookingPastTheVanishingPointKeepsPushingAndLookingDownAlongTheAxisPulls() {
    Vec3 above = new Vec3(0, 0.3, 1);
    assertThat(
            new SlideAim(Vec3.ZERO, Vec3.BACK, above, DOWN)
                .offset(new Ray(above, new Vec3(0, 0.5, -1).unit())))
        .isLessThan(-1);
    assertThat(
            new SlideAim(Vec3.ZERO, Vec3.BACK, Vec3.BACK, DOWN)
                .offset(look(Vec3.BACK, DOWN.times(0.1))))
        .isBetween(0.2, 0.5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.15, 0.9})
  void aTurnNeverJumpsOnTheSphereAtItsRimOrOffIt(double radius) {
    TurnAim aim = TurnAim.through(Vec3.RIGHT.times(radius), Vec3.ZERO, Vec3.UP, radius);
    for (Vec3 eye : eyes()) {
      double[] angle = {0};
      // What the step would turn a handle by that crossed the view at the sphere's far side.
      double natural = STEP * (eye.length() + radius) / radius;
      sweep(
          eye,
          aim.handle(0),
          (from, to) -> {
            double change = aim.change(from, to, DOWN, angle[0]);
            assertThat(Math.abs(change)).as("from %s", eye).isLessThan(5 * natural);
            angle[0] += change;
          });
    }
  }

  @Test
  void circlingAValveTurnsItOnceForEachCircleWithinItsRimOrFarOutside() {
    TurnAim aim = TurnAim.through(Vec3.RIGHT.times(0.2), Vec3.ZERO, Vec3.BACK, 0.2);
    for (Vec3 eye : List.of(Vec3.BACK, new Vec3(0.5, 0.4, 1.2))) {
      for (double radius : new double[] {0.2, 0.3, 0.5}) {
        double angle = 0;
        for (int i = 0; i < 1080; i++) {
          Vec3 out = Vec3.RIGHT.times(radius);
          angle +=
              aim.change(
                  look(eye, Quat.around(Vec3.BACK, i).turn(out)),
                  look(eye, Quat.around(Vec3.BACK, i + 1).turn(out)),
                  DOWN,
                  angle);
        }
        assertThat(angle).as("%s at %s", eye, radius).isCloseTo(1080, within(100.0));
      }
    }
  }

  @Test
  void aDoorsHandleStaysUnderALookThatFollowsItsArc() {
    TurnAim aim = TurnAim.through(Vec3.RIGHT.times(0.8), Vec3.ZERO, Vec3.UP, 0.9);
    Vec3 eye = new Vec3(0.5, 0.6, 1.6);
    for (int sign : new int[] {-1, 1}) {
      double angle = 0;
      for (int i = 0; i < 90; i++) {
        angle +=
            aim.change(
                look(eye, aim.handle(sign * i)),
                look(eye, aim.handle(sign * (i + 1))),
                DOWN,
                angle);
      }
      assertThat(angle).isCloseTo(sign * 90, within(10.0));
    }
  }

  @Test
  void everySpringSettlesAndOnlyALightlyDampedOneOvershoots() {
    for (double frequency : new double[] {1, 5, 12}) {
      for (double damping : new double[] {0.05, 0.3, 1, 4}) {
        double[] places = new Spring(frequency, damping).response(2000, 1 / 90.0);
        assertThat(places[2000]).isCloseTo(1, within(0.01));
        assertThat(Arrays.stream(places).max().orElseThrow() > 1.001).isEqualTo(damping < 1);
      }
    }
  }
}
