package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Lock;
import dev.deckle.shared.component.hand.Rattles;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.component.hand.SendGuide;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Unlock;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Works drawers, doors and valves on real physics, through input alone. */
class GuidesTest {
  private final Yard yard = new Yard();

  private SceneObject drawer(Object... changes) {
    yard.box("Desk", new Vec3(0, 0.5, -1.7), new Vec3(1, 1, 0.6), new Body());
    return yard.box(
        "Drawer",
        new Vec3(0, 0.8, -1.62),
        new Vec3(0.5, 0.15, 0.5),
        new Body(),
        Yard.with(new Slider(), changes));
  }

  /** Hinged on the left, and opening away from the player where the sign is 1. */
  private SceneObject door(int sign, Object... changes) {
    return yard.box(
        "Door",
        new Vec3(0, 1, -1.6),
        new Vec3(0.9, 2, 0.05),
        new Body(),
        Yard.with(
            Yard.with(
                new Hinge(),
                "pivot",
                new Vec3(-0.45, 0, 0),
                "axis",
                Vec3.UP.times(sign),
                "reach",
                3.0),
            changes));
  }

  private static Step grab(SceneObject object) {
    return new Grab(Yard.ref(object));
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "1.2, -0.9", "-0.6, -0.3"})
  void aDrawerFollowsTheLookOnItsLineAndStaysWhereItIsLeft(double x, double z) {
    SceneObject drawer = drawer();
    Drive drive =
        new Drive(yard)
            .follow(
                new WalkTo(new Vec3(x, 0, z)),
                grab(drawer),
                new WorkTo(0.4),
                new WorkTo(0.15),
                new OpenHand(),
                new Wait(3));
    assertThat(drive.at(drawer).distance(new Vec3(0, 0.8, -1.47))).isLessThan(0.004);
    assertThat(drive.read(drawer, Readout.OPEN)).isCloseTo(0.375, within(0.01));
    assertThat(drive.heard(ReachesStop.class)).containsExactly("Drawer");
    assertThat(drive.pieces(drawer).get(0).body().orElseThrow().isAwake()).isFalse();
  }

  @Test
  void walkingBackPullsADrawerUntilItSlipsFromTheHand() {
    SceneObject drawer = drawer();
    Drive drive =
        new Drive(yard).follow(grab(drawer), new WalkTo(Vec3.BACK.times(0.25)), new Wait(1));
    assertThat(drive.read(drawer, Readout.VALUE)).isCloseTo(0.25, within(0.04));
    drive.follow(grab(drawer), new WalkTo(Vec3.BACK.times(3)));
    assertThat(drive.read(drawer, Readout.VALUE)).isGreaterThan(0.35);
    assertThat(drive.read(drawer, Readout.HELD)).isZero();
  }

  @Test
  void smallThingsStayInADrawerThatIsSlammed() {
    SceneObject drawer =
        yard.box(
            "Drawer",
            new Vec3(0, 0.8, -1.6),
            new Vec3(0.4, 0.015, 0.4),
            new Body(),
            Yard.with(new Slider(), "spring", new Spring(12, 0.7)));
    Model model = yard.project.modelOf(drawer).orElseThrow();
    List<Hull> hulls =
        Stream.of(
                new Bounds(new Vec3(-0.2, -0.0075, -0.2), new Vec3(0.2, 0.0075, 0.2)),
                new Bounds(new Vec3(-0.2, 0, -0.2), new Vec3(0.2, 0.12, -0.185)),
                new Bounds(new Vec3(-0.2, 0, 0.185), new Vec3(0.2, 0.12, 0.2)))
            .map(box -> new Hull(box.corners()))
            .toList();
    yard.put(Yard.with(model, "hullSets", List.of(new HullSet(Id.random(), "Tray", hulls))));
    SceneObject key =
        yard.box(
            "Key",
            new Vec3(0, 0.83, -1.6),
            new Vec3(0.06, 0.01, 0.025),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 0.05, "friction", 0.05));
    for (int i = 0; i < 9; i++) {
      yard.after(
          3 + i * 0.5, new SendGuide(Target.of(drawer), Expression.of(i % 2 == 0 ? 0.4 : 0)));
    }
    Drive drive = new Drive(yard).idle(9);
    assertThat(drive.read(drawer, Readout.VALUE)).isCloseTo(0.4, within(0.001));
    assertThat(drive.middle(key).y()).isBetween(0.8, 0.85);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "-1, 0", "1, 1", "-1, 1", "1, -0.9", "-1, 0.45"})
  void aDoorIsPushedOrPulledFromAnySide(int sign, double x) {
    SceneObject door = door(sign);
    Drive drive =
        new Drive(yard)
            .follow(
                new WalkTo(Vec3.RIGHT.times(x)),
                grab(door),
                new WorkTo(100),
                new WorkTo(90),
                new OpenHand(),
                new Wait(1));
    assertThat(drive.at(door).distance(new Vec3(-0.45, 1, -1.6 - sign * 0.45))).isLessThan(0.02);
    drive.follow(grab(door), new WorkTo(0));
  }

  @ParameterizedTest
  @CsvSource({"1, 0.8", "1, 0.2", "1, -0.3", "-1, 0.8", "-1, 0.2", "-1, -0.6"})
  void aLookTowardsItsHingeOpensAShutDoorWhicheverWayItSwings(int sign, double x) {
    SceneObject door = door(sign);
    Drive drive = new Drive(yard).follow(new WalkTo(Vec3.RIGHT.times(x)));
    Vec3 sight = new Vec3(0.35, 0, -1.6).minus(drive.feet());
    double yaw = Math.toDegrees(Math.atan2(-sight.x(), -sight.z()));
    for (int tick = -10; tick < 120; tick++) {
      Quat look = Quat.around(Vec3.UP, yaw + Numbers.clamp(tick / 3.0, 0, 25));
      drive.game.step(InputFrame.untracked(look, 0, Vec3.ZERO, Set.of(), tick >= -5));
    }
    assertThat(drive.read(door, Readout.VALUE)).isGreaterThan(40);
  }

  @Test
  void aDoorIsStoppedByAHeavyCrateAndPushedOpenByWalkingIntoIt() {
    SceneObject door = door(1);
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(0.2, 0.26, -2.4),
            Vec3.ONE.times(0.5),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 2000.0));
    Drive drive = new Drive(yard).follow(new WalkTo(Vec3.RIGHT.times(0.2))).hold(1.5, Vec3.FORWARD);
    assertThat(drive.read(door, Readout.VALUE)).isBetween(30.0, 60.0);
    assertThat(drive.at(crate).horizontal().distance(new Vec3(0.2, 0, -2.4))).isLessThan(0.02);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.8})
  void aValveTakesSeveralTurns(double x) {
    SceneObject valve =
        yard.box(
            "Valve",
            new Vec3(0, 1.3, -1.2),
            new Vec3(0.35, 0.35, 0.04),
            new Body(),
            Yard.with(new Hinge(), "axis", Vec3.BACK, "most", 1080.0, "detents", 4, "snap", 0.05));
    Drive drive =
        new Drive(yard).follow(new WalkTo(Vec3.RIGHT.times(x)), grab(valve), new WorkTo(1080));
    assertThat(drive.read(valve, Readout.DETENT)).isEqualTo(3);
    assertThat(drive.heard(ReachesStop.class)).hasSize(3);
    assertThat(drive.at(valve).distance(new Vec3(0, 1.3, -1.2))).isLessThan(1e-9);
  }

  @Test
  void aLockedDoorOnlyRattlesUntilItsBoltIsDrawn() {
    SceneObject door = door(1, "locked", true);
    SceneObject bolt =
        yard.box(
            "Bolt",
            new Vec3(0.3, 0.3, 0.04),
            new Vec3(0.2, 0.04, 0.04),
            new Body(),
            Yard.with(new Slider(), "axis", Vec3.RIGHT.negated(), "most", 0.1));
    yard.put(Yard.with(bolt, "parent", Yard.ref(door)));
    yard.rule(new ReachesStop(Target.of(bolt), ReachesStop.Stop.OPEN), new Unlock(Target.of(door)));
    Drive drive = new Drive(yard);
    assertThatThrownBy(() -> drive.follow(grab(door), new WorkTo(60)))
        .hasMessageContaining("it was locked at 0°");
    assertThat(drive.heard(Rattles.class)).containsExactly("Door");
    drive.idle(0).follow(grab(bolt), new WorkTo(0.1), grab(door), new WorkTo(90), new Wait(0.5));
    assertThat(drive.at(bolt).distance(new Vec3(-0.41, 1.3, -2.25))).isLessThan(0.02);
  }

  @Test
  void aDoorThatLocksAsItReachesAnEndIsLockedExactlyThere() {
    SceneObject door = door(1, "most", 60.0);
    yard.rule(new ReachesStop(Target.of(door), ReachesStop.Stop.OPEN), new Lock(Target.of(door)));
    Drive drive = new Drive(yard);
    drive.follow(grab(door), new WorkTo(60), new Wait(0.2));
    assertThat(drive.read(door, Readout.LOCKED)).isEqualTo(1);
    assertThat(drive.read(door, Readout.VALUE)).isEqualTo(60);
  }

  @Test
  void aLeverSettlesInTheNearestDetentOrSpringsBack() {
    SceneObject lever = door(1, "detents", 3, "most", 90.0);
    SceneObject plunger =
        yard.box(
            "Plunger",
            new Vec3(1, 1, 0),
            new Vec3(0.1, 0.1, 0.3),
            new Body(),
            Yard.with(new Slider(), "springsBack", true));
    Drive drive =
        new Drive(yard)
            .follow(
                grab(lever),
                new WorkTo(30),
                grab(plunger),
                new WorkTo(0.3),
                new OpenHand(),
                new Wait(1.5));
    assertThat(drive.read(lever, Readout.VALUE)).isCloseTo(45, within(0.1));
    assertThat(drive.read(plunger, Readout.VALUE)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0.05, 60, 100", "0.8, 0, 8"})
  void frictionDecidesHowFarAFlickedDoorSwingsOn(double friction, double least, double most) {
    SceneObject door = door(1, "friction", friction, "most", 170.0);
    yard.after(0.1, new Push(Target.of(door), Push.Direction.AHEAD, Expression.of(0.8)));
    Drive drive = new Drive(yard).idle(1.2);
    assertThat(drive.read(door, Readout.VALUE)).isBetween(least, most);
  }

  @Test
  void aTrackedHandPullsADrawerAndWindsAValve() {
    SceneObject drawer = drawer();
    SceneObject valve =
        yard.box(
            "Valve",
            new Vec3(1, 1.3, -0.6),
            new Vec3(0.3, 0.3, 0.04),
            new Body(),
            Yard.with(new Hinge(), "axis", Vec3.BACK, "most", 1080.0));
    Drive drive = new Drive(yard).idle(0.1);
    Vec3 eyes = drive.game.world().presence().sights();
    for (int i = 0; i < 400; i++) {
      double share = Math.min(i, 300) / 300.0;
      Vec3 rim =
          new Vec3(1, 1.3, -0.57)
              .plus(Quat.around(Vec3.BACK, 720 * share).turn(Vec3.UP.times(0.14)));
      drive.game.step(
          InputFrame.idle(Quat.NONE)
              .withHands(
                  Hand.tracked(
                      Pose.ORIGIN.movedBy(new Vec3(0, 0.8, -1.35 + 0.3 * share).minus(eyes)),
                      false,
                      true),
                  Hand.tracked(Pose.ORIGIN.movedBy(rim.minus(eyes)), false, true)));
    }
    assertThat(drive.read(drawer, Readout.VALUE)).isCloseTo(0.3, within(0.002));
    assertThat(drive.read(valve, Readout.VALUE)).isCloseTo(720, within(1.0));
  }
}
