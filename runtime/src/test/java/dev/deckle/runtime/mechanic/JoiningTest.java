package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.joint.IsJoined;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.joint.JointBreaks;
import dev.deckle.shared.component.joint.ReleaseJoint;
import dev.deckle.shared.component.respawn.Respawn;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JoiningTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);
  private static final Vec3 ALOFT = new Vec3(5, 6, 0);

  private final Yard yard = new Yard();

  private SceneObject weight(Vec3 at, Object... joint) {
    return yard.box("Weight", at, Vec3.ONE.times(0.4), LOOSE, Yard.with(new Joint(), joint));
  }

  private static DoubleSummaryStatistics over(double seconds, Drive drive, DoubleSupplier measure) {
    return LongStream.range(0, Simulation.ticks(seconds))
        .peek(tick -> drive.idle(0))
        .mapToDouble(tick -> measure.getAsDouble())
        .summaryStatistics();
  }

  @Test
  void aRopeIsSlackUntilItsLengthAndThenSwingsWithoutStretching() {
    SceneObject slack = weight(ALOFT, "length", 3.0);
    SceneObject swing = weight(new Vec3(-5, 6, 0), "worldEnd", new Vec3(-3, 0, 0));
    Drive drive = new Drive(yard).idle(0.3);
    assertThat(drive.at(slack).y()).isCloseTo(6 - 0.45, within(0.03));
    assertThat(over(2, drive, () -> drive.at(swing).distance(new Vec3(-8, 6, 0))).getMax())
        .isBetween(2.99, 3.02);
    assertThat(over(4, drive, () -> drive.at(swing).y()).getMax()).isBetween(5.0, 6.0);
    assertThat(drive.at(slack).y()).isCloseTo(5, within(0.01));
    assertThat(drive.game.world().tethers()).hasSize(2);
  }

  @Test
  void aRuleWindsASleepingRopeInAndThenLetsItGo() {
    SceneObject weight = weight(ALOFT);
    yard.after(4, new SetProperty("joint.length", Target.of(weight), Expression.of(1)));
    yard.after(7, new ReleaseJoint(Target.of(weight)));
    yard.after(10, new Respawn(Target.of(weight)));
    Drive drive = new Drive(yard);
    assertThat(drive.idle(6.9).at(weight).y()).isCloseTo(7, within(0.02));
    assertThat(drive.idle(3).at(weight).y()).isLessThan(0.3);
    assertThat(drive.game.check(new IsJoined(Target.of(weight))).holds()).isFalse();
    assertThat(drive.game.world().tethers()).isEmpty();
    assertThat(drive.idle(3).at(weight).y()).isCloseTo(7, within(0.02));
  }

  @ParameterizedTest
  @EnumSource(Joint.Kind.class)
  void aJointBreaksOnlyUnderMoreThanItCanBear(Joint.Kind kind) {
    SceneObject weak = weight(ALOFT, "kind", kind, "breaksAt", 80.0, "damping", 100.0);
    SceneObject strong =
        weight(ALOFT.plus(Vec3.RIGHT), "kind", kind, "breaksAt", 130.0, "damping", 100.0);
    Drive drive = new Drive(yard).idle(3);
    assertThat(drive.heard(JointBreaks.class)).hasSize(1);
    assertThat(Stream.of(weak, strong).map(each -> drive.read(each, Readout.JOINED)))
        .containsExactly(0.0, 1.0);
    assertThat(drive.at(weak).y()).isLessThan(0.3);
    assertThat(drive.at(strong).y()).isGreaterThan(5);
  }

  @Test
  void aSpringBouncesAndSettlesWhereItsStiffnessSaysAndAVeryStiffOneStaysCalm() {
    SceneObject soft = weight(ALOFT, "kind", Joint.Kind.SPRING, "damping", 15.0);
    SceneObject stiff =
        weight(
            ALOFT.plus(Vec3.RIGHT),
            "kind",
            Joint.Kind.SPRING,
            "stiffness",
            1e6,
            "damping",
            1e5,
            "point",
            new Vec3(0.2, 0.2, 0));
    Drive drive = new Drive(yard);
    assertThat(over(1, drive, () -> drive.at(soft).y()).getMin()).isLessThan(5.3);
    assertThat(drive.idle(8).at(soft).y()).isCloseTo(6 - 98.1 / 200, within(0.01));
    assertThat(drive.at(stiff).y()).isBetween(5.8, 6.0);
  }

  @Test
  void aChainOfBallJointsHangsTogetherAndDropsWhenItsTopIsRemoved() {
    SceneObject top = weight(ALOFT, "kind", Joint.Kind.BALL, "point", new Vec3(-0.3, 0, 0));
    SceneObject last = top;
    for (int i = 1; i < 5; i++) {
      last =
          weight(
              ALOFT.plus(Vec3.RIGHT.times(0.6 * i)),
              "kind",
              Joint.Kind.BALL,
              "point",
              new Vec3(-0.3, 0, 0),
              "to",
              Yard.ref(last));
    }
    SceneObject end = last;
    yard.after(3.1, new Remove(Target.of(top)));
    Drive drive = new Drive(yard);
    assertThat(over(3, drive, () -> drive.at(end).distance(new Vec3(4.7, 6, 0))).getMax())
        .isBetween(2.6, 2.8);
    assertThat(drive.idle(3).at(end).y()).isLessThan(1);
  }

  @ParameterizedTest
  @EnumSource(Joint.Axis.class)
  void aMotorTurnsAHingeAnticlockwiseUpToItsLimitOrRoundAndRound(Joint.Axis axis) {
    Object[] motor = {"kind", Joint.Kind.HINGE, "axis", axis, "torque", 50.0, "motorSpeed", 40.0};
    SceneObject wheel = weight(ALOFT, motor);
    SceneObject flap = weight(ALOFT.plus(Vec3.RIGHT), motor);
    yard.put(
        flap.with(
            Yard.with(
                flap.component(Joint.class).orElseThrow(),
                "limited",
                true,
                "least",
                -10.0,
                "most",
                60.0)));
    Drive drive = new Drive(yard).idle(10);
    assertThat(drive.read(wheel, Readout.ANGLE)).isCloseTo(400, within(3.0));
    Vec3 arm = axis.direction().perpendicular();
    assertThat(
            drive
                .pieces(flap)
                .get(0)
                .pose()
                .rotation()
                .turn(arm)
                .distance(Quat.around(axis.direction(), 60).turn(arm)))
        .isLessThan(0.02);
    assertThat(drive.at(wheel).distance(ALOFT)).isLessThan(0.005);
  }

  @Test
  void thePlayerPushesThroughAHingedDoor() {
    SceneObject door =
        yard.box(
            "Door",
            new Vec3(0, 1.15, -2),
            new Vec3(1.4, 2.2, 0.1),
            LOOSE,
            Yard.with(
                new Joint(),
                "kind",
                Joint.Kind.HINGE,
                "point",
                new Vec3(-0.7, 0, 0),
                "limited",
                true));
    Drive drive = new Drive(yard).hold(2, Vec3.FORWARD);
    assertThat(drive.feet().z()).isLessThan(-4);
    assertThat(drive.read(door, Readout.ANGLE)).isBetween(45.0, 92.0);
  }

  @Test
  void childrenHangAPlankByTwoRopesAndEachHalfKeepsItsOwnAfterACut() {
    SceneObject plank = yard.box("Plank", ALOFT, new Vec3(3, 0.1, 0.4), LOOSE, new Cuttable());
    Stream.of(-1.4, 1.4)
        .forEach(
            x ->
                yard.put(
                    yard.add("Rope", new Vec3(x, 0.05, 0), new Joint()).under(Yard.ref(plank))));
    Drive drive = new Drive(yard).idle(1);
    assertThat(drive.at(plank).distance(ALOFT)).isLessThan(0.01);
    drive.game.world().cuts().cut(drive.pieces(plank).get(0), new Plane(ALOFT, Vec3.RIGHT), 0);
    assertThat(drive.idle(4).pieces(plank))
        .allSatisfy(piece -> assertThat(piece.middle().y()).isBetween(5.0, 5.9))
        .extracting(piece -> piece.middle().x() < ALOFT.x())
        .containsExactlyInAnyOrder(true, false);
  }

  @Test
  void aHiddenBodyHangsAgainWhenItIsShown() {
    SceneObject weight = weight(ALOFT, "kind", Joint.Kind.BALL, "to", Yard.ref(yard.ground));
    yard.after(0.2, new Hide(Target.of(weight)));
    yard.after(0.5, new Show(Target.of(weight)));
    assertThat(new Drive(yard).idle(2).at(weight).distance(ALOFT)).isLessThan(0.01);
  }
}
