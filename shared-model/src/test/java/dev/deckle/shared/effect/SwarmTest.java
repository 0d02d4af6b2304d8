package dev.deckle.shared.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwarmTest {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final Travel STILL = new Travel(10, 0, 0, 0, 0, false);

  private static Spray layer(boolean loops, Emission emission, Travel motion) {
    return new Spray(
        new Id("layer"), "Layer", 0, 1, loops, emission, motion, new Sprite(), new Ageing());
  }

  private static Emission point(double speed, double rate, Burst... bursts) {
    return new Emission(Emission.Source.POINT, 0, Vec3.ONE, speed, 0, rate, 0, List.of(bursts));
  }

  private static Specks specks(Swarm swarm) {
    Specks specks = new Specks();
    swarm.describe(specks);
    return specks;
  }

  private static Specks at(Spray layer, double time) {
    Swarm swarm = new Swarm(layer, 1);
    swarm.advance(time, Pose.ORIGIN, NEVER, 1);
    return specks(swarm);
  }

  private static List<Vec3> all(Specks specks, int part) {
    return IntStream.range(0, specks.count()).mapToObj(i -> specks.vector(i, part)).toList();
  }

  @ParameterizedTest
  @EnumSource(SprayPreset.class)
  void theSameIsSeenWhateverTheStepsAndAfterGoingBack(SprayPreset preset) {
    Spray layer = Yard.with(preset.make(), "id", new Id("layer"), "loops", true);
    Random random = new Random(1);
    Swarm swarm = new Swarm(layer, 1);
    swarm.advance(9, Pose.ORIGIN, NEVER, 1);
    for (double time = 0; time < 6.41; time += random.nextDouble(0.3)) {
      swarm.advance(time, Pose.ORIGIN, NEVER, 1);
    }
    swarm.advance(6.411, Pose.ORIGIN, NEVER, 1);
    List<Vec3> stepped = all(specks(swarm), Specks.PLACE);
    List<Vec3> leapt = all(at(layer, 6.411), Specks.PLACE);
    assertThat(stepped)
        .isNotEmpty()
        .hasSameSizeAs(leapt)
        .allMatch(one -> leapt.stream().anyMatch(other -> other.distance(one) < 1e-4));
  }

  @Test
  void rateAndBurstsGiveWhatTheySayOnceOrInEachPass() {
    Emission emission = point(1, 10, new Burst(5, 0), new Burst(7, 0.5));
    assertThat(at(layer(false, emission, STILL), 0).count()).isEqualTo(5);
    assertThat(at(layer(false, emission, STILL), 2.75).count()).isEqualTo(22);
    assertThat(at(layer(true, emission, STILL), 2.75).count()).isEqualTo(28 + 3 * 12);
    assertThat(at(layer(false, emission, STILL), 11.01).count()).isZero();
  }

  @Test
  void aStoppedSwarmKeepsWhatIsInTheAirAndAmountScalesIt() {
    Swarm swarm = new Swarm(layer(true, point(1, 10, new Burst(5, 0)), STILL), 1);
    swarm.advance(5, Pose.ORIGIN, 0.5, 2);
    assertThat(specks(swarm).count()).isEqualTo(20);
  }

  @Test
  void noLayerGrowsPastItsLimitEvenAfterAnHour() {
    assertThat(at(layer(true, point(1, 5000, new Burst(4000, 0)), STILL), 3600).count())
        .isEqualTo(Swarm.MOST);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1.5})
  void flightAgreesWithSteppingGravityAndDrag(double drag) {
    double height = 0;
    double speed = 6;
    for (int i = 0; i < 200_000; i++) {
      speed -= (9 + drag * speed) * 1e-5;
      height += speed * 1e-5;
    }
    Specks specks =
        at(layer(false, point(6, 0, new Burst(1, 0)), new Travel(10, 0, 9, drag, 0, false)), 2);
    assertThat(specks.vector(0, Specks.PLACE).distance(Vec3.UP.times(height))).isLessThan(1e-3);
    assertThat(specks.vector(0, Specks.VELOCITY).distance(Vec3.UP.times(speed))).isLessThan(1e-3);
  }

  @ParameterizedTest
  @EnumSource(Emission.Source.class)
  void particlesFillTheirShapeAndKeepWithinTheSpread(Emission.Source shape) {
    Vec3 box = new Vec3(4, 1, 2);
    Specks specks =
        at(
            layer(
                false,
                new Emission(shape, 2, box, 1, 30, 0, 0, List.of(new Burst(2000, 0))),
                STILL),
            0);
    List<Vec3> places = all(specks, Specks.PLACE);
    Vec3 size =
        switch (shape) {
          case POINT -> Vec3.ZERO;
          case CONE, RING -> new Vec3(4, 0, 4);
          case SPHERE -> Vec3.ONE.times(4);
          case BOX -> box;
        };
    assertThat(Bounds.around(places).size().distance(size)).isLessThan(0.4);
    assertThat(places)
        .allMatch(
            shape == Emission.Source.BOX
                ? Bounds.centred(box)::contains
                : place -> place.length() < 2.001);
    boolean outwards = shape == Emission.Source.RING || shape == Emission.Source.SPHERE;
    double widest =
        IntStream.range(0, places.size())
            .mapToDouble(
                i ->
                    specks
                        .vector(i, Specks.VELOCITY)
                        .dot(outwards ? places.get(i).unit() : Vec3.UP))
            .min()
            .orElseThrow();
    assertThat(Math.toDegrees(Math.acos(widest))).isBetween(29.0, 30.01);
  }

  @Test
  void sizeOpacityAndColourFollowTheirCurves() {
    Ageing life =
        new Ageing(
            Ageing.through(0, 0, 1, 4),
            Ageing.through(0, 2, 0.5, 0.5),
            List.of(
                new ColourStop(1, new Colour(0x0000ff)),
                new ColourStop(0.5, new Colour(0xff0000))));
    Spray layer = layer(false, point(0, 0, new Burst(1, 0)), STILL).with(life);
    Specks late = at(layer, 7.5);
    assertThat(late.get(0, Specks.SIZE)).isCloseTo(3 * (float) layer.look().size(), within(1e-5f));
    assertThat(late.get(0, Specks.OPACITY)).isEqualTo(0.5f);
    assertThat(late.vector(0, Specks.COLOUR).distance(new Vec3(0.5, 0, 0.5))).isLessThan(0.01);
    assertThat(at(layer, 1).get(0, Specks.OPACITY)).isOne();
    assertThat(at(layer, 1).vector(0, Specks.COLOUR)).isEqualTo(Vec3.RIGHT);
  }

  @Test
  void aFastObjectKeepsItsRibbonAtALowFrameRate() {
    Swarm swarm = new Swarm(SprayPreset.RIBBON_TRAIL.make(), 1);
    for (int frame = 0; frame <= 20; frame++) {
      swarm.advance(frame / 10.0, Pose.ORIGIN.movedBy(Vec3.RIGHT.times(12 * frame)), NEVER, 1);
    }
    assertThat(all(specks(swarm), Specks.PLACE).get(0).x()).isBetween(155.0, 159.0);
  }

  @Test
  void aRibbonRunsAlongThePathToTheObjectAndBreaksAtALeap() {
    Swarm swarm = new Swarm(SprayPreset.RIBBON_TRAIL.make(), 1);
    for (int frame = 0; frame <= 20; frame++) {
      swarm.advance(frame / 10.0, Pose.ORIGIN.movedBy(Vec3.RIGHT.times(frame)), NEVER, 1);
    }
    List<Double> along = all(specks(swarm), Specks.PLACE).stream().map(Vec3::x).toList();
    assertThat(along).isSorted().endsWith(20.0);
    assertThat(along.get(0)).isBetween(12.99, 13.2);
    swarm.advance(2.1, Pose.ORIGIN, NEVER, 1);
    assertThat(all(specks(swarm), Specks.PLACE)).containsOnly(Vec3.ZERO);
  }

  @Test
  void particlesAreLaidByDistanceAndLeftBehindUnlessTheyFollow() {
    for (boolean follows : List.of(false, true)) {
      Swarm swarm =
          new Swarm(
              layer(
                  true,
                  Yard.with(point(0, 0), "perMetre", 2.0),
                  Yard.with(STILL, "follows", follows)),
              1);
      swarm.advance(1, Pose.ORIGIN, NEVER, 1);
      swarm.advance(2, Pose.ORIGIN.movedBy(Vec3.RIGHT.times(2)), NEVER, 1);
      assertThat(all(specks(swarm), Specks.PLACE).stream().map(Vec3::x).toList())
          .isEqualTo(follows ? List.of(2.0, 2.0, 2.0, 2.0) : List.of(0.0, 0.5, 1.0, 1.5));
    }
  }

  @Test
  void theHudAndTheCameraShakeApartAndComeToRest() {
    List<Tremor> hud = List.of(new Tremor(Tremor.Shaken.HUD, 1, 2, 0.5));
    List<Tremor> camera = List.of(new Tremor(Tremor.Shaken.CAMERA, 1, 2, 0.5));
    assertThat(Tremor.ofHud(hud, 2.02).length()).isGreaterThan(0.005);
    assertThat(Tremor.ofCamera(hud, 2.02, 1).degrees()).isEqualTo(Vec3.ZERO);
    assertThat(Tremor.ofCamera(camera, 2.02, 1).degrees().length()).isGreaterThan(0.5);
    assertThat(List.of(Tremor.ofHud(camera, 2.02), Tremor.ofHud(hud, 1.9), Tremor.ofHud(hud, 2.5)))
        .containsOnly(Vec3.ZERO);
  }
}
