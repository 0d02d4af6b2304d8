package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CrouchingTest {
  private final Yard yard = new Yard();
  private final Curve down =
      yard.put(
          new Curve(
              Id.random(),
              "Crouch",
              List.of(
                  new Key(),
                  new Key(0.15, -0.85, Key.Tangent.FLAT),
                  new Key(0.25, -0.8, Key.Tangent.FLAT))));
  private final Curve up =
      yard.put(
          new Curve(
              Id.random(),
              "Stand",
              List.of(new Key(0, -0.8, Key.Tangent.FLAT), new Key(0.4, 0, Key.Tangent.FLAT))));

  @BeforeEach
  void letThePlayerCrouch() {
    yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(),
                "crouchCurve",
                Ref.to(down),
                "standCurve",
                Ref.to(up))));
  }

  private static double eyes(Drive drive) {
    return drive.game.world().presence().eyes().y() - drive.feet().y();
  }

  @Test
  void theEyesFollowBothCurves() {
    Drive drive = new Drive(yard).idle(0.1);
    double standing = eyes(drive);
    for (int tick = 1; tick <= 30; tick++) {
      assertThat(eyes(drive.hold(0, Vec3.ZERO, InputFrame.CROUCH)) - standing)
          .isCloseTo(down.valueAt(tick * Simulation.TICK), within(0.001));
    }
    assertThat(drive.read(yard.player, Readout.CROUCHED)).isOne();
    for (int tick = 1; tick <= 45; tick++) {
      assertThat(eyes(drive.idle(0)) - standing)
          .isCloseTo(up.valueAt(tick * Simulation.TICK), within(0.001));
    }
  }

  @Test
  void turningBackAtAnyMomentMakesNoPop() {
    Drive drive = new Drive(yard).idle(0.1);
    Random random = new Random(5);
    for (int spell = 0; spell < 60; spell++) {
      for (int ticks = 1 + random.nextInt(25); ticks > 0; ticks--) {
        double before = eyes(drive);
        double change =
            eyes(spell % 2 == 0 ? drive.hold(0, Vec3.ZERO, InputFrame.CROUCH) : drive.idle(0))
                - before;
        // No more than each curve's steepest slope gives in a tick.
        assertThat(change).isBetween(spell % 2 == 0 ? -0.127 : 0, spell % 2 == 0 ? 0.012 : 0.045);
      }
    }
  }

  @Test
  void aPipeIsPassedOnlyInACrouchAndCannotBeStoodUpInto() {
    yard.box("Pipe", new Vec3(0, 1.6, -3), new Vec3(20, 1, 2), new Body());
    Drive drive = new Drive(yard).hold(1, Vec3.FORWARD);
    assertThat(drive.feet().z()).isGreaterThan(-1.75);
    drive.hold(0.8, Vec3.FORWARD, InputFrame.CROUCH).idle(1);
    assertThat(drive.feet().z()).isBetween(-3.6, -2.6);
    assertThat(drive.feet().y() + drive.game.world().presence().bearing().height())
        .isBetween(1.05, 1.1);
    assertThat(drive.hold(1.5, Vec3.FORWARD).game.world().presence().bearing().height())
        .isEqualTo(1.75);
    assertThat(drive.feet().z()).isLessThan(-6);
  }

  @Test
  void crouchingInAJumpLeavesItsArcAndClearsACeiling() {
    yard.box("Ceiling", new Vec3(0, 2.8, 0), new Vec3(4, 1, 4), new Body());
    Drive drive = new Drive(yard).idle(0.1);
    double floor = drive.feet().y();
    for (int tick = 1; tick <= 36; tick++) {
      assertThat(drive.hold(0, Vec3.ZERO, InputFrame.JUMP, InputFrame.CROUCH).feet().y() - floor)
          .isCloseTo(Yard.JUMP.valueAt(tick * Simulation.TICK), within(0.001));
    }
  }
}
