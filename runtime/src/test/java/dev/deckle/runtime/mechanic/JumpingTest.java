package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.player.Lands;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.player.SetGravity;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The expected heights are worked out here from the two curves, apart from the controller. */
class JumpingTest {
  private static final double TICK = Simulation.TICK;
  private static final Offset<Double> MILLIMETRE = within(0.001);

  private final Yard yard = new Yard();

  private void tune(Object... changes) {
    SceneObject player = yard.project.find(yard.player.id(), SceneObject.class).orElseThrow();
    yard.put(player.with(Yard.with(player.component(Player.class).orElseThrow(), changes)));
  }

  private static Drive tick(Drive drive, Vec3 move, boolean jump) {
    return jump ? drive.hold(0, move, InputFrame.JUMP) : drive.hold(0, move);
  }

  private Drive onALedge(double height) {
    yard.box("Ledge", new Vec3(0, height / 2, 0), new Vec3(2, height, 2), new Body());
    yard.put(
        yard.project
            .find(yard.player.id(), SceneObject.class)
            .orElseThrow()
            .placed(new Placement().at(Vec3.UP.times(height))));
    return new Drive(yard).idle(0.1);
  }

  @ParameterizedTest
  @CsvSource({
    "CUT_SHORT,1,0.125",
    "CUT_SHORT,18,0.2",
    "CUT_SHORT,200,0.4",
    "EXTEND,1,0.125",
    "EXTEND,18,0.2",
    "EXTEND,200,0.305"
  })
  void theHeightIsTheCurvesOnEveryTick(JumpMode mode, int heldTicks, double press) {
    tune("jumpMode", mode, "shortestJump", 0.125, "longestHold", 0.305);
    double straight = mode == JumpMode.EXTEND ? press : 0;
    double top = mode == JumpMode.EXTEND ? press + 0.4 : press;
    DoubleUnaryOperator rise =
        time -> 5.5 * Math.min(time, straight) + Yard.JUMP.valueAt(Math.max(0, time - straight));
    Drive drive = new Drive(yard).idle(0.1);
    double floor = drive.feet().y();
    for (int tick = 1; tick <= 150; tick++) {
      double time = tick * TICK;
      double expected =
          time <= top
              ? rise.applyAsDouble(time)
              : rise.applyAsDouble(top) + Yard.FALL.valueAt(time - top);
      assertThat(tick(drive, Vec3.FORWARD, tick <= heldTicks).feet().y() - floor)
          .as("tick " + tick)
          .isCloseTo(Math.max(0, expected), MILLIMETRE);
    }
    assertThat(drive.heard(Jumps.class)).containsExactly("Player");
    assertThat(drive.heard(Lands.class)).containsExactly("Ground");
  }

  @ParameterizedTest
  @EnumSource(JumpMode.class)
  void byDefaultAFullHoldGoesFarHigherThanATap(JumpMode mode) {
    JumpArc arc =
        new JumpArc(
            Yard.JUMP, Yard.FALL, mode, new Player().shortestJump(), new Player().longestHold());
    assertThat(arc.apex(JumpArc.FULL_HOLD)).isGreaterThan(1.6 * arc.apex(0));
  }

  @Test
  void aFallStartsFromTheLedgesOwnHeightAndGoesOnAtTheFinalSlope() {
    Drive drive = onALedge(40);
    double top = drive.feet().y();
    while (drive.game.world().presence().bearing().grounded()) {
      assertThat(drive.hold(0, Vec3.RIGHT).feet().y()).isCloseTo(top, MILLIMETRE);
    }
    for (int tick = 1; tick <= 400; tick++) {
      double time = tick * TICK;
      assertThat(drive.hold(0, Vec3.RIGHT).feet().y() - top)
          .isCloseTo(time < 0.5 ? Yard.FALL.valueAt(time) : -2 - 8 * (time - 0.5), MILLIMETRE);
    }
  }

  @Test
  void aCeilingStartsTheFallFromTimeZero() {
    yard.box("Ceiling", new Vec3(0, 2.5, 0), new Vec3(4, 0.5, 4), new Body());
    Drive drive = new Drive(yard).idle(0.1);
    List<Double> heights =
        IntStream.range(0, 30).mapToObj(i -> tick(drive, Vec3.ZERO, true).feet().y()).toList();
    int bump = heights.indexOf(Collections.max(heights));
    assertThat(heights.get(bump)).isCloseTo(0.48, within(0.015));
    for (int tick = bump; tick < heights.size(); tick++) {
      assertThat(heights.get(tick) - heights.get(bump))
          .isCloseTo(Yard.FALL.valueAt((tick - bump) * TICK), MILLIMETRE);
    }
  }

  @ParameterizedTest
  @CsvSource({"0,1", "8,1", "9,0"})
  void aLatePressCountsWithinTheCoyoteTime(int ticksInTheAir, int jumps) {
    Drive drive = onALedge(20);
    while (drive.game.world().presence().bearing().grounded()) {
      drive.hold(0, Vec3.RIGHT);
    }
    IntStream.range(0, ticksInTheAir).forEach(i -> drive.hold(0, Vec3.RIGHT));
    drive.hold(0, Vec3.RIGHT, InputFrame.JUMP).idle(0).hold(0, Vec3.RIGHT, InputFrame.JUMP);
    assertThat(drive.heard(Jumps.class)).hasSize(jumps);
  }

  @ParameterizedTest
  @CsvSource({"0.3,1", "0.9,0"})
  void anEarlyPressCountsWithinTheBuffer(double pressedAt, int jumps) {
    yard.put(yard.player.placed(new Placement().at(Vec3.UP.times(1.5))));
    Drive drive = new Drive(yard);
    while (drive.feet().y() > pressedAt + (jumps == 0 ? 0.3 : 0)) {
      drive.idle(0);
    }
    assertThat(drive.hold(0, Vec3.ZERO, InputFrame.JUMP).idle(1).heard(Jumps.class)).hasSize(jumps);
  }

  @Test
  void aRuleTurnsGravityOverForThePlayerAndForLooseBodies() {
    yard.box("Roof", new Vec3(0, 6.5, 0), new Vec3(30, 1, 30), new Body());
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(5, 0.5, 0),
            Vec3.ONE,
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    yard.after(3, new SetGravity());
    yard.after(7, new SetGravity(SetGravity.Way.DOWN));
    Drive drive = new Drive(yard).idle(5);
    assertThat(drive.middle(crate).y()).isCloseTo(5.5, within(0.03));
    assertThat(drive.heard(Lands.class)).containsExactly("Roof");
    assertThat(drive.read(yard.player, Readout.FLIPPED)).isOne();
    double hanging = drive.feet().y();
    assertThat(hanging).isCloseTo(6 - 1.75, within(0.03));
    for (int tick = 1; tick <= 36; tick++) {
      assertThat(hanging - tick(drive, Vec3.FORWARD, true).feet().y())
          .isCloseTo(Yard.JUMP.valueAt(tick * TICK), MILLIMETRE);
    }
    assertThat(drive.idle(4).feet().y()).isCloseTo(0, within(0.01));
    assertThat(drive.middle(crate).y()).isCloseTo(0.5, within(0.03));
  }

  @Test
  void whoeverFallsOutUpwardsComesBackTheRightWayUp() {
    yard.after(0.1, new SetGravity());
    Drive drive = new Drive(yard).idle(6);
    assertThat(drive.heard(FallsOut.class)).containsExactly("Player");
    assertThat(drive.feet().length()).isLessThan(0.02);
  }

  @Test
  void sideOnThePlayerKeepsToThePlaneAndFacesTheWayTheyRan() {
    tune("view", Player.View.SIDE_ON);
    yard.box(
        "Boulder",
        new Vec3(3, 1, 0.6),
        Vec3.ONE.times(2),
        Yard.with(new Body(), "shape", Body.Shape.BALL));
    Drive drive = new Drive(yard).hold(0.2, new Vec3(-1, 0, -1));
    assertThat(drive.idle(0.1).read(yard.player, Readout.FACING)).isEqualTo(-90);
    assertThat(drive.hold(0.1, Vec3.RIGHT).read(yard.player, Readout.PACE))
        .isCloseTo(4, within(0.01));
    assertThat(drive.hold(2, Vec3.RIGHT).feet().z()).isZero();
    assertThat(drive.feet().x()).isBetween(1.5, 2.1);
    assertThat(drive.read(yard.player, Readout.FACING)).isEqualTo(90);
  }
}
