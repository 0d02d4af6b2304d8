package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkingTest {
  private final Yard yard = new Yard();

  @Test
  void aJumpFollowsTheJumpCurveAndThenTheFallCurve() {
    Drive drive = new Drive(yard).idle(0.2);
    double floor = drive.feet().y();
    assertThat(floor).isCloseTo(0, within(0.01));
    for (int tick = 1; tick <= 68; tick++) {
      double time = tick * Simulation.TICK;
      double expected = time <= 0.4 ? Yard.JUMP.valueAt(time) : 1.1 + Yard.FALL.valueAt(time - 0.4);
      assertThat(drive.hold(0, Vec3.FORWARD, InputFrame.JUMP).feet().y() - floor)
          .isCloseTo(expected, within(0.001));
    }
    assertThat(drive.hold(1, Vec3.ZERO, InputFrame.JUMP).feet().y())
        .as("holding the button does not jump again")
        .isCloseTo(floor, within(0.002));
  }

  @Test
  void aLongFallGoesOnAtTheCurvesFinalSlope() {
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 30, 0))));
    Drive drive = new Drive(yard).idle(1);
    assertThat(drive.feet().y() - drive.idle(1).feet().y()).isCloseTo(8, within(0.001));
  }

  @Test
  void walkingKeepsItsSpeedAndSlidesAlongAWall() {
    yard.box("Wall", new Vec3(0, 1, -5.5), new Vec3(40, 2, 1), new Body());
    Drive drive = new Drive(yard).hold(1, Vec3.FORWARD);
    assertThat(drive.feet().z()).isCloseTo(-4, within(0.001));
    drive.hold(2, new Vec3(1, 0, -1));
    assertThat(drive.feet().z()).isCloseTo(-4.7, within(0.03));
    assertThat(drive.feet().x()).isCloseTo(8 / Math.sqrt(2), within(0.15));
  }

  @ParameterizedTest
  @CsvSource({"0.1,true", "0.28,true", "0.36,false", "0.55,false"})
  void onlyALowStepIsWalkedUp(double height, boolean climbed) {
    yard.box("Step", new Vec3(0, height / 2, -6), new Vec3(8, height, 10), new Body());
    assertThat(new Drive(yard).hold(1.5, Vec3.FORWARD).feet().y())
        .isCloseTo(climbed ? height : 0, within(0.02));
  }

  @ParameterizedTest
  @CsvSource({"30,true", "45,true", "62,false"})
  void onlyAGentleSlopeIsWalkedUp(double degrees, boolean climbed) {
    SceneObject slope = yard.box("Slope", Vec3.ZERO, new Vec3(8, 0.2, 30), new Body());
    yard.put(slope.placed(new Placement(new Vec3(0, 0, -2), new Vec3(degrees, 0, 0), Vec3.ONE)));
    assertThat(new Drive(yard).hold(2, Vec3.FORWARD).feet().y())
        .isBetween(climbed ? 3.0 : 0.0, climbed ? 8 : 0.2);
  }

  @Test
  void theBlockOutStairsAndRampCanBeWalkedUp() {
    for (BlockOut shape : List.of(BlockOut.stairs(), BlockOut.ramp())) {
      Yard level = new Yard();
      SceneObject object = level.model("Shape", shape.mesh(), new Vec3(0, 0, -2), new Body());
      level.put(
          level
              .project
              .modelOf(object)
              .orElseThrow()
              .withHullSets(List.of(new HullSet(Id.random(), "Hulls", shape.hulls()))));
      Drive drive = new Drive(level);
      assertThat(
              IntStream.range(0, 120)
                  .mapToDouble(i -> drive.hold(0, Vec3.FORWARD).feet().y())
                  .max()
                  .orElseThrow())
          .isCloseTo(1, within(0.05));
    }
  }

  @Test
  void aCeilingEndsAJump() {
    yard.box("Ceiling", new Vec3(0, 2.5, 0), new Vec3(4, 0.5, 4), new Body());
    assertThat(new Drive(yard).jumpHeight()).isCloseTo(0.5, within(0.04));
  }

  @Test
  void fallingOutOfTheWorldPutsThePlayerBack() {
    assertThat(new Drive(yard).hold(8, Vec3.RIGHT).idle(12).feet().length()).isLessThan(0.02);
  }
}
