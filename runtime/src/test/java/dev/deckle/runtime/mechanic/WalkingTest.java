package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Lands;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkingTest {
  private final Yard yard = new Yard();

  @Test
  void aStepGivesNoUpwardSpeed() {
    yard.box("Step", new Vec3(0, 0.14, -6), new Vec3(8, 0.28, 10), new Body());
    Drive drive = new Drive(yard);
    for (int tick = 0; tick < 90; tick++) {
      assertThat(drive.hold(0, Vec3.FORWARD).feet().y()).isLessThan(0.29);
      assertThat(drive.game.world().presence().bearing().grounded()).isTrue();
    }
  }

  @Test
  void theBlockOutStairsAndRampAreWalkedUpAndDownWithoutLeavingTheGround() {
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
      for (int tick = 0; tick < 120 && drive.feet().y() < 0.95; tick++) {
        drive.hold(0, Vec3.FORWARD);
      }
      assertThat(drive.feet().y()).isCloseTo(1, within(0.05));
      assertThat(drive.hold(1, Vec3.BACK).feet().y()).isLessThan(0.01);
      assertThat(drive.heard(Lands.class)).isEmpty();
    }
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
  void fallingOutOfTheWorldPutsThePlayerBack() {
    assertThat(new Drive(yard).hold(8, Vec3.RIGHT).idle(12).feet().length()).isLessThan(0.02);
  }
}
