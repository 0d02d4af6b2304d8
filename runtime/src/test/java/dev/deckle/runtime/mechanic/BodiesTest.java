package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.physics.Vhacd;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.PlayTimeline;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodiesTest {
  private static final Vec3 ASIDE = new Vec3(5, 2, 0);

  private final Yard yard = new Yard();

  private static Body dynamic(Object... changes) {
    return Yard.with(Yard.with(new Body(), "motion", Body.Motion.DYNAMIC), changes);
  }

  @Test
  void aFixedBodyHangsAndADynamicOneFalls() {
    SceneObject fixed = yard.box("Fixed", ASIDE.negated().withAxis(1, 2), Vec3.ONE, new Body());
    SceneObject loose = yard.box("Loose", ASIDE, Vec3.ONE, dynamic());
    Drive drive = new Drive(yard).idle(2);
    assertThat(drive.middle(fixed).y()).isEqualTo(2);
    assertThat(drive.middle(loose).y()).isCloseTo(0.5, within(0.02));
  }

  @Test
  void aMovedBodyLiftsWhatRestsOnItAndThePlayer() {
    SceneObject lift =
        yard.box(
            "Lift",
            new Vec3(0, -0.05, 0),
            new Vec3(12, 0.1, 3),
            Yard.with(new Body(), "motion", Body.Motion.MOVED));
    SceneObject load = yard.box("Load", ASIDE.withAxis(1, 0.51), Vec3.ONE, dynamic());
    yard.rule(
        new LevelStarts(),
        new PlayTimeline(
            Ref.to(
                yard.timeline(
                    3,
                    2,
                    AnimateVector.by(
                        Animated.of(Target.of(lift), "placement.position"), Vec3.UP.times(2))))));
    Drive drive = new Drive(yard).idle(6);
    assertThat(drive.middle(load).y()).isCloseTo(2.5, within(0.03));
    assertThat(drive.feet().y()).isCloseTo(2, within(0.03));
  }

  @ParameterizedTest
  @CsvSource({"0,0", "0.8,0.64"})
  void bounceSetsHowHighABallComesBack(double bounce, double share) {
    SceneObject ball =
        yard.box(
            "Ball",
            ASIDE.withAxis(1, 2.5),
            Vec3.ONE,
            dynamic("shape", Body.Shape.BALL, "bounce", bounce));
    Drive drive = new Drive(yard).idle(0.7);
    assertThat(
            IntStream.range(0, 90)
                .mapToDouble(i -> drive.idle(0).middle(ball).y() - 0.5)
                .max()
                .orElseThrow())
        .isCloseTo(2 * share, within(0.15));
  }

  @ParameterizedTest
  @CsvSource({"0.02,true", "0.9,false"})
  void frictionDecidesWhetherABoxSlides(double friction, boolean slides) {
    Placement tilted = new Placement(ASIDE, new Vec3(20, 0, 0), Vec3.ONE);
    yard.put(yard.box("Slope", ASIDE, new Vec3(3, 0.2, 20), new Body()).placed(tilted));
    SceneObject box =
        yard.put(
            yard.box("Box", ASIDE, new Vec3(1, 0.2, 1), dynamic("friction", friction))
                .placed(tilted.at(tilted.pose().toWorld(new Vec3(0, 0.21, 0)))));
    assertThat(new Drive(yard).idle(1.5).middle(box).z())
        .isBetween(slides ? 1.5 : 0, slides ? 5 : 0.15);
  }

  @ParameterizedTest
  @CsvSource({"5,true", "2000,false"})
  void massDecidesWhatThePlayerCanPush(double mass, boolean pushed) {
    SceneObject box =
        yard.box("Box", new Vec3(0, 0.41, -2), new Vec3(1.5, 0.8, 1.5), dynamic("mass", mass));
    assertThat(-2 - new Drive(yard).hold(2, Vec3.FORWARD).middle(box).z())
        .isBetween(pushed ? 2 : -0.05, pushed ? 9 : 0.05);
  }

  @Test
  void childrenStartFromTheirParentFollowItAndGoWithIt() {
    SceneObject box =
        yard.put(
            yard.box("Box", ASIDE, Vec3.ONE, dynamic())
                .placed(new Placement(ASIDE, new Vec3(0, 90, 0), Vec3.ONE.times(2))));
    SceneObject lamp = yard.put(yard.add("Lamp", Vec3.RIGHT, new Light()).under(Yard.ref(box)));
    yard.rule(
        new EntersZone(
            Target.of(yard.add("Switch", new Vec3(0, 0, -3), new Zone())), Target.PLAYER),
        new Remove(Target.of(box)));
    Drive drive = new Drive(yard);
    assertThat(drive.middle(lamp).rounded(3)).isEqualTo(new Vec3(5, 2, -2));
    assertThat(drive.idle(0.3).middle(lamp).y())
        .isLessThan(1.7)
        .isCloseTo(drive.middle(box).y(), within(1e-4));
    assertThat(drive.hold(1, Vec3.FORWARD).pieces(lamp)).isEmpty();
  }

  @Test
  void eitherBodyCanPassThroughTheOthersLayer() {
    yard.box(
        "Sieve",
        ASIDE,
        new Vec3(2, 0.2, 9),
        Yard.with(
            new Body(),
            "layer",
            CollisionLayer.CUSTOM_1,
            "passesThrough",
            List.of(CollisionLayer.DEBRIS)));
    yard.box(
        "Curtain",
        new Vec3(0, 1, -2),
        new Vec3(2, 2, 0.2),
        Yard.with(new Body(), "passesThrough", List.of(CollisionLayer.PLAYER)));
    SceneObject debris =
        yard.box("Debris", new Vec3(5, 3, -3), Vec3.ONE, dynamic("layer", CollisionLayer.DEBRIS));
    SceneObject ghost =
        yard.box(
            "Ghost",
            new Vec3(5, 3, 0),
            Vec3.ONE,
            dynamic("passesThrough", List.of(CollisionLayer.CUSTOM_1)));
    SceneObject prop =
        yard.box("Prop", new Vec3(5, 3, 3), Vec3.ONE, dynamic("layer", CollisionLayer.PROPS));
    Drive drive = new Drive(yard).hold(2, Vec3.FORWARD);
    assertThat(Stream.of(debris, ghost, prop).map(box -> Numbers.round(drive.middle(box).y(), 1)))
        .containsExactly(0.5, 0.5, 2.6);
    assertThat(drive.feet().z()).isLessThan(-7);
  }

  @Test
  void aBallDropsThroughATubeOnlyOnceItHasAHullSet() {
    Mesh mesh = Shapes.tube(0.8, 1, 2);
    SceneObject tube = yard.model("Tube", mesh, ASIDE.withAxis(1, 0), new Body());
    SceneObject ball =
        yard.box(
            "Ball", ASIDE.withAxis(1, 3), Vec3.ONE.times(0.4), dynamic("shape", Body.Shape.BALL));
    assertThat(new Drive(yard).idle(1.5).middle(ball).y()).isCloseTo(2.2, within(0.03));
    yard.put(
        yard.project
            .modelOf(tube)
            .orElseThrow()
            .withHullSets(
                List.of(new HullSet(Id.random(), "Hulls", Vhacd.decompose(mesh, 16, 32)))));
    assertThat(new Drive(yard).idle(1.5).middle(ball).y()).isCloseTo(0.2, within(0.03));
  }
}
